limits:
  timeout: 90

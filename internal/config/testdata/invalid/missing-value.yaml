limits:
  timeout:

limits:
  timeout: 1h # délai

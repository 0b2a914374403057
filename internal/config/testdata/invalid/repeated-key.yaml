limits:
  timeout: 1h
  timeout: 2h

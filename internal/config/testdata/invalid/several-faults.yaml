limits:
  timeout: soon
stream:
  max_totl: 5

alerting:
  enabled: true

limits:
  standingError: 10m

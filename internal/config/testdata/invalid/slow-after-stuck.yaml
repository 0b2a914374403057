limits:
  volumes:
    slow: 5m

limits:
  volumes:
    stuck: -2m

limits:
  stuck:
    Scaling: 1h
    scaling: 2h

limits:
  stuck:
    Ready: 1h

limits:
  providers:
    aws:
      stuck:
        Provisoning: 40m

limits:
  providers:
    AWS:
      timeout: 2h

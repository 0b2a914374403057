limits:
  timeuot: 90m

events:
  repeat_window: 2 minutes

history:
  retention: 0s

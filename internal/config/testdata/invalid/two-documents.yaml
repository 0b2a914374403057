limits:
  timeout: 1h
---
history:
  retention: 30d

stream:
  heartbeat: 10s
  max_total: 0

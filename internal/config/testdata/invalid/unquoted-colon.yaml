causes:
  - cause: quota
    phrases:
      - error: no room

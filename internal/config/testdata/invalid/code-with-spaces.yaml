causes:
  - cause: quota
    codes: [no room]

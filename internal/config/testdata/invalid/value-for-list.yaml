causes:
  - cause: quota
    codes: NoRoom

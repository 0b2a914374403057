causes:
  - cause: quota
    codes: [A]
  - cause: billing
    codes: [B]

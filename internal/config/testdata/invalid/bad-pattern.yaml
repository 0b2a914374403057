causes:
  - cause: quota
    patterns: ["(room"]

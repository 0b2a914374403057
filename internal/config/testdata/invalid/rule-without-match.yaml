causes:
  - cause: quota
    kinds: [AWSMachine]

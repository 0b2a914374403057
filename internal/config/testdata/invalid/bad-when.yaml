causes:
  - cause: quota
    codes: [A]
    when: always

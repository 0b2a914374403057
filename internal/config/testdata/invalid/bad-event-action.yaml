events:
  rules:
    - reasons: [A]
      action: keep
    - reasons: [B]
      action: drop

stages:
  - name: dns
    group: example.test
    kind: Record

providers:
  - name: acme

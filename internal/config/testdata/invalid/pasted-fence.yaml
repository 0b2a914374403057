```yaml
limits:
  timeout: 1h
```

stages:
  - name: kubeconfig
    kind: Secret
    field: data.value

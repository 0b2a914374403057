apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

namespace: provisioning-exporter

resources:
  - namespace.yaml
  - rbac.yaml
  - workload.yaml
  - service.yaml

# No image is published: build one with `make image`, push it, and name it here or in an overlay.
images:
  - name: provisioning-exporter
    newName: provisioning-exporter

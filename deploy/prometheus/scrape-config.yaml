# For a Prometheus inside the management cluster, without the Prometheus Operator.
# Its ServiceAccount must be able to list and watch pods in the exporter's namespace.
scrape_configs:
  # The shipped rules and dashboards select this job name.
  - job_name: provisioning-exporter
    scrape_interval: 30s
    # The namespace label is the cluster's or the claim's, not the exporter's.
    honor_labels: true
    # Each pod is a target, ready or not: through the Service, scrapes would alternate between replicas.
    kubernetes_sd_configs:
      - role: pod
        namespaces:
          names: [provisioning-exporter]
        selectors:
          - role: pod
            label: app.kubernetes.io/name=provisioning-exporter
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_container_port_name]
        regex: http
        action: keep
      - source_labels: [__meta_kubernetes_pod_phase]
        regex: Succeeded|Failed
        action: drop
      - source_labels: [__meta_kubernetes_pod_name]
        target_label: pod

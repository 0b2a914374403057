apiVersion: v2
name: provisioning-exporter
description: Prometheus exporter for the provisioning of Cluster API and k0rdent clusters, pools and volumes
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.25.0-0"
keywords: [prometheus, exporter, cluster-api, k0rdent]

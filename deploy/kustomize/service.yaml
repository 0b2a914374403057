# Generated from the chart by `make generate`. Do not edit.
apiVersion: v1
kind: Service
metadata:
  name: provisioning-exporter
  namespace: provisioning-exporter
  labels:
    app.kubernetes.io/instance: provisioning-exporter
    app.kubernetes.io/name: provisioning-exporter
    app.kubernetes.io/version: 0.1.0
spec:
  ports:
    - name: http
      port: 9876
      targetPort: http
  selector:
    app.kubernetes.io/instance: provisioning-exporter
    app.kubernetes.io/name: provisioning-exporter
  type: ClusterIP

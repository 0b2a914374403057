# Generated from the chart by `make generate`. Do not edit.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: provisioning-exporter
  namespace: provisioning-exporter
  labels:
    app.kubernetes.io/instance: provisioning-exporter
    app.kubernetes.io/name: provisioning-exporter
    app.kubernetes.io/version: 0.1.0
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/instance: provisioning-exporter
      app.kubernetes.io/name: provisioning-exporter
  template:
    metadata:
      labels:
        app.kubernetes.io/instance: provisioning-exporter
        app.kubernetes.io/name: provisioning-exporter
    spec:
      containers:
        - args:
            - --log.level=info
            - --log.format=logfmt
          image: provisioning-exporter:0.1.0
          imagePullPolicy: IfNotPresent
          livenessProbe:
            httpGet:
              path: /-/healthy
              port: http
              scheme: HTTP
            periodSeconds: 10
            timeoutSeconds: 5
          name: exporter
          ports:
            - containerPort: 9876
              name: http
          readinessProbe:
            httpGet:
              path: /-/ready
              port: http
              scheme: HTTP
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            limits:
              memory: 512Mi
            requests:
              cpu: 20m
              memory: 128Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
                - ALL
            readOnlyRootFilesystem: true
      enableServiceLinks: false
      securityContext:
        fsGroup: 65532
        runAsGroup: 65532
        runAsNonRoot: true
        runAsUser: 65532
        seccompProfile:
          type: RuntimeDefault
      serviceAccountName: provisioning-exporter

{{- if .Values.config }}
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "exporter.metadata" . | nindent 2 }}
data:
  config.yaml: |
    {{- toYaml .Values.config | nindent 4 }}
{{- end }}

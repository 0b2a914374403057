{{- if .Values.prometheusRule.enabled }}
{{- if and .Values.serviceMonitor.enabled (ne .Values.serviceMonitor.job "provisioning-exporter") }}
{{- fail "the shipped rules select job provisioning-exporter: keep serviceMonitor.job, or build your own from mixin/" }}
{{- end }}
{{- $groups := list }}
{{- range $path, $_ := .Files.Glob "files/alerts/*.yaml" }}
{{- $groups = concat $groups ($.Files.Get $path | fromYaml).groups }}
{{- end }}
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "exporter.metadata" . | nindent 2 }}
    {{- with .Values.prometheusRule.labels }}
    {{- toYaml . | nindent 4 }}
    {{- end }}
spec:
  groups:
    {{- toYaml $groups | nindent 4 }}
{{- end }}

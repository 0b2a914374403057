function(config) {
  local q = (import 'promql.libsonnet')(config),
  local place = if config.clusterLabel == '' then '' else '{{ with $labels.%s }} on {{ . }}{{ end }}' % config.clusterLabel,

  new(name, severity, expr, summary, description, wait='0s', keepFiring=config.thresholds.keepFiring):: {
    alert: name,
    expr: q.bare(expr),
    [if q.seconds(wait) > 0 then 'for']: wait,
    [if q.seconds(keepFiring) > 0 then 'keep_firing_for']: keepFiring,
    labels: { severity: severity },
    annotations: {
      summary: summary + place + '.',
      description: description,
      runbook_url: '%s#%s' % [config.runbookURL, std.asciiLower(name)],
    },
  },

  // A template pipeline that runs a query, in which MATCH stands for the alert's own values of the given labels.
  lookup(query, names)::
    local all = q.management + names;
    'printf `%s` %s | query' % [
      std.strReplace(query, 'MATCH', std.join(', ', [all[i] + '=%[' + (i + 1) + ']q' for i in std.range(0, std.length(all) - 1)])),
      std.join(' ', ['$labels.' + name for name in all]),
    ],
}

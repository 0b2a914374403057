function(config)
  local q = (import '../lib/promql.libsonnet')(config);
  local alert = (import '../lib/alert.libsonnet')(config);
  local thresholds = config.thresholds;
  local up = q.metric('up');
  local zero(name) = q.metric(name) + ' == 0';
  local exporter = 'Exporter {{ or $labels.job "provisioning-exporter" }} ';

  local unreadable =
    '{{ range %s | sortByLabel "resource" }} Cannot read {{ .Labels.resource }}.{{ end }}' % alert.lookup(
      'group by (resource) (%s == 0)' % q.metric('provisioning_exporter_watch_up', 'MATCH'), ['job']
    );

  // A restart hides the exporter's own gauges for a while. The alert outlasts that.
  local warning(name, expr, summary, description) =
    alert.new(name, 'warning', q.by('group', ['job'], expr), exporter + summary, description, thresholds.exporterFor, thresholds.exporterFor);
  {
    name: 'provisioning-exporter',
    rules: [
      alert.new(
        'ProvisioningExporterDown',
        'critical',
        // A target that has left service discovery has no `up` at all, so look back for it.
        q.chain('or', [
          q.on('unless', ['job'], [q.by('group', ['job'], 'last_over_time(%s[%s])' % [up, thresholds.hold]), up + ' == 1']),
          'absent_over_time(%s[%s])' % [up, thresholds.hold],
        ]),
        exporter + 'is down',
        'No replica can be scraped. Clusters and volumes that get stuck now raise no alert.',
        thresholds.exporterFor,
      ),
      warning(
        'ProvisioningExporterStale',
        q.chain('or', [zero('provisioning_exporter_watch_up'), zero('provisioning_exporter_synced')]),
        'has a stale view',
        'A replica lacks a current view of the API server, so some verdicts are out of date.' + unreadable,
      ),
      alert.new(
        'ProvisioningExporterStale',
        'critical',
        // Restarts do not reset the wait. A longer absence is ProvisioningExporterDown.
        q.on('unless', ['job'], [
          q.by('group', ['job'], 'max_over_time(%s[%s]) == 1' % [up, thresholds.exporterFor]),
          q.seeing(q.clusterResources),
        ]),
        exporter + 'cannot see clusters',
        'No replica has seen clusters for %s. Clusters that get stuck now raise no alert.' % thresholds.clustersUnseenFor + unreadable,
        thresholds.clustersUnseenFor,
      ),
      warning(
        'ProvisioningExporterHistoryFailing',
        zero('provisioning_exporter_history_up'),
        'cannot write its history',
        'Metrics are still served, but what has not been written is lost at the next restart.',
      ),
      warning(
        'ProvisioningExporterConfigReloadFailed',
        zero('provisioning_exporter_config_last_reload_successful'),
        'rejected its new configuration',
        'The previous configuration is still in use. The exporter will not start again until the file is fixed.',
      ),
    ],
  }

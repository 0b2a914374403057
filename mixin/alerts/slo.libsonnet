// These alerts read the recording rules.
function(config)
  local q = (import '../lib/promql.libsonnet')(config);
  local alert = (import '../lib/alert.libsonnet')(config);

  local burning(slo, burn) =
    local matchers = '{slo="%s", window="%s"}' % [slo, burn.window];
    q.chain('and', [
      'slo:provisioning_error_budget:burn_rate%s >= %g' % [matchers, burn.rate],
      'slo:provisioning_missed_attempts:count%s >= %d' % [matchers, burn.minMissed],
    ]);
  local budget = alert.lookup('slo:provisioning_error_budget:remaining_ratio{MATCH}', ['slo']);

  local slow = config.thresholds.volumeSlow;
  local claims(matchers) = q.by('sum', ['provider'], 'sum_over_time(provider:provisioning_volume_attempts:new%s[%s])' % [matchers, slow.window]);
  local late = claims('{result="late"}');
  {
    name: 'provisioning-objectives',
    rules: [
      alert.new(
        'ProvisioningSLOBudgetBurn',
        'warning',
        q.by('max', ['slo'], q.chain('or', [burning(slo, burn) for slo in ['clusters', 'volumes'] for burn in config.slo[slo].burn])),
        'The provisioning SLO for {{ $labels.slo }} is burning its error budget',
        'Late or failed {{ $labels.slo }} are spending the error budget at {{ printf "%.1f" $value }} times the rate that the SLO allows.'
        + '{{ with %s }} Budget left: {{ first . | value | humanizePercentage }}.{{ end }}' % budget,
      ),
      alert.new(
        'VolumeProvisioningSlow',
        'warning',
        q.chain('and', ['%s >= %d' % [late, slow.minLate], '%s >= %g' % [q.chain('/', [late, claims('')]), slow.share]]),
        'Volumes from {{ $labels.provider }} keep binding late',
        '{{ $value }} claims for {{ $labels.provider }} took too long to bind in the last %s.' % slow.window,
      ),
    ],
  }

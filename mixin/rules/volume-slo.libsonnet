// A Bound claim has no series, so claims are counted by the exporter. increase() would extrapolate, miss a first
// increment and double with replicas. These rules subtract the last reading instead, for one replica of each job.
function(config)
  local q = (import '../lib/promql.libsonnet')(config);
  local process = q.replica + ['started'];
  local running = 'process:provisioning_exporter_seeing_claims:start_timestamp_seconds';
  local reading = 'process:provisioning_volume_attempts:last';
  local new = 'provider:provisioning_volume_attempts:new';

  local start = q.by('max', q.replica, q.metric('provisioning_exporter_start_timestamp_seconds'));
  // The start time as a label keeps the readings of a restarted process apart.
  local processes = 'count_values by (%s) ("started", %s)' % [q.labels(q.replica), start];
  local ofProcess(expr) = q.chain('* on (%s) group_left (started)' % q.labels(q.replica), [
    q.on('and', q.replica, [expr, q.seeing(q.claimResources)]),
    processes,
  ]);
  local earlier(name) = 'last_over_time(%s[1d] offset 1s)' % name;

  // The oldest replica, preferring those that were read last time: the others have missed what another counted.
  local counted = q.pick('bottomk', ['job'], q.on('and', process, [
    q.chain('or', [q.chain('and', [running + ' - 1e10', running + ' offset 1s']), running]),
    processes,
  ]));
  // A counter with no earlier reading began at zero, unless it is these rules that are new.
  local followed = q.chain('or', [earlier(running), running + ' > time() - 600']);
  local increments = q.chain('or', [q.chain('-', [reading, earlier(reading)]), q.on('and', process, [reading, followed])]);
  local claims(matchers) = function(window) q.by('sum', ['provider'], 'sum_over_time(%s%s[%s])' % [new, matchers, window]);
  {
    name: 'provisioning-volume-slo',
    rules: [
      q.record(running, ofProcess(start)),
      q.record(reading, ofProcess(q.by('max', q.replica + ['provider', 'result'], q.metric('provisioning_volume_attempts_total')))),
      // Zeros are left out, which keeps a month of this cheap to sum.
      q.record(new, q.by('sum', ['provider', 'result'], q.on('and', process, [increments, counted])) + ' > 0'),
    ] + (import 'budget.libsonnet')(config, 'volumes', attempts=claims(''), missed=claims('{result="late"}')),
  }

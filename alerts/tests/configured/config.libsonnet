{
  _config+:: {
    clusterLabel: 'cluster',
    slo+: { clusters+: { readyWithinByProvider: { metal3: '90m' } } },
  },
}

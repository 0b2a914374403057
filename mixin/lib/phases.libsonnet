// Every phase in its usual order, with the colour that it has on every dashboard.
local all = [
  { name: 'Initializing', color: '#C0D8FF' },
  { name: 'WaitingForConsumer', color: '#B7B7B7' },
  { name: 'Provisioning', color: '#8AB8FF' },
  { name: 'Bootstrapping', color: '#3274D9' },
  { name: 'Scaling', color: '#2AA1B3' },
  { name: 'Installing', color: '#B877D9' },
  { name: 'Ready', color: '#56A64B' },
  { name: 'Bound', color: '#73BF69' },
  { name: 'Updating', color: '#F2CC0C' },
  { name: 'Degraded', color: '#FF780A' },
  { name: 'Failed', color: '#E02F44' },
  { name: 'Lost', color: '#AD0317' },
  { name: 'Deleting', color: '#7B7F87' },
];
{
  all: all,
  volume: ['WaitingForConsumer', 'Provisioning', 'Bound', 'Lost', 'Deleting'],
  cluster: [phase.name for phase in all if !std.member(['WaitingForConsumer', 'Bound', 'Lost'], phase.name)],
  inFlight: self.cluster[:std.find('Ready', self.cluster)[0]],
  rank(name):: std.find(name, [phase.name for phase in all])[0] + 1,
}

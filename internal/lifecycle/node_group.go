package lifecycle

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

// nodeGroup is a set of nodes that are wanted together: a control plane, a pool, or Machines with no owner.
type nodeGroup struct {
	key string
	// owner is nil for Machines with no owner, and for a group known only from the Cluster's counts.
	owner *object.Object
	// counter is the Cluster, for a group known only from its counts.
	counter *object.Object
	// backing is the provider's object behind a MachinePool, or a control plane without Machines.
	backing      *object.Object
	machines     []*object.Object
	controlPlane bool

	desired, current, ready, outdated int
	// filled says that every wanted node is ready.
	filled bool
	// rolling says that machines or the provider show a rollout.
	rolling bool

	memory  *GroupMemory
	finding finding
}

func (g *nodeGroup) isPool() bool { return g.owner != nil && !g.controlPlane }

func (g *nodeGroup) isMachinePool() bool { return g.isPool() && g.owner.Role == object.RoleMachinePool }

func (g *nodeGroup) deleting() bool { return g.owner != nil && g.owner.Deleting() }

// differs reports whether wanted and actual replicas or versions differ.
func (g *nodeGroup) differs() bool { return g.current != g.desired || g.outdated > 0 || g.rolling }

func (g *nodeGroup) whole() bool { return g.filled && !g.differs() && !g.deleting() }

// edited reports whether a person changed the spec. Providers edit MachinePools and managed control planes themselves.
func (g *nodeGroup) edited() bool {
	return g.owner != nil && g.owner.Generation > 1 && g.backing == nil && !g.isMachinePool()
}

// held reports whether the user has paused this group alone.
func (g *nodeGroup) held() bool {
	return g.owner != nil && (g.owner.Part.Paused || g.owner.Part.RolloutPaused && g.outdated > 0 && g.filled)
}

func (g *nodeGroup) condition(conditionType string) *object.Condition {
	switch {
	case g.owner != nil:
		return g.owner.Part.Conditions.Get(conditionType)
	case g.counter == nil:
		return nil
	case conditionType == conditionMachinesReady && g.controlPlane:
		conditionType = "ControlPlaneMachinesReady"
	case conditionType == conditionMachinesReady:
		conditionType = "WorkerMachinesReady"
	}
	return g.counter.Part.Conditions.Get(conditionType)
}

func (g *nodeGroup) version() string {
	if g.owner == nil {
		return ""
	}
	return g.owner.Part.Version
}

func (g *nodeGroup) createdAt() time.Time {
	switch {
	case g.owner != nil:
		return g.owner.CreatedAt
	case len(g.machines) > 0:
		return g.machines[0].CreatedAt
	}
	return time.Time{}
}

// readyAt is when the latest of the group's ready nodes turned so.
func (g *nodeGroup) readyAt() time.Time {
	var at time.Time
	for _, machine := range g.machines {
		at = latest(at, machineReadyAt(machine))
	}
	if g.isPool() && (g.isMachinePool() || len(g.machines) < g.ready) {
		at = latest(at, g.owner.Part.Conditions.Get(conditionMachinesReady, conditionReady, conditionAvailable).TrueSince())
	} else if len(g.machines) < g.ready {
		at = latest(at, g.condition(conditionMachinesReady).TrueSince())
	}
	return at
}

func (f *family) arrangeGroups() {
	controlPlane := &nodeGroup{key: "control-plane", owner: f.controlPlane, controlPlane: true}
	loose := &nodeGroup{key: "machines"}
	f.groups = []*nodeGroup{controlPlane}
	byOwner, byName := map[*object.Object]*nodeGroup{}, map[string]*nodeGroup{}
	for _, pool := range f.withRole(object.RoleMachineDeployment, object.RoleMachinePool) {
		group := &nodeGroup{key: pool.UID, owner: pool}
		f.groups, byOwner[pool], byName[pool.Name] = append(f.groups, group), group, group
	}
	for _, machine := range f.withRole(object.RoleMachine) {
		owner := f.ownerOf(machine, object.RoleMachineSet, object.RoleMachinePool)
		if owner != nil && owner.Role == object.RoleMachineSet {
			owner = f.ownerOf(owner, object.RoleMachineDeployment)
		}
		group := cmp.Or(byOwner[owner], byName[machine.Part.PoolName], loose)
		if machine.Part.ControlPlane || f.controlPlane != nil && slices.Contains(f.owned[f.controlPlane.UID], machine) {
			group = controlPlane
		}
		group.machines = append(group.machines, machine)
	}
	if len(loose.machines) > 0 || len(f.groups) == 1 {
		f.groups = append(f.groups, loose)
	}
	for _, group := range f.groups {
		f.count(group)
	}
}

func (f *family) count(g *nodeGroup) {
	switch {
	case g.isMachinePool():
		g.backing = f.resolve(g.owner.Part.Infrastructure)
		g.countMachinePool()
	case g.owner != nil:
		g.countMachines(g.owner.Part.Replicas)
		f.countOutdated(g)
	case f.cluster == nil || len(g.machines) > 0 && !g.controlPlane:
		g.countMachines(object.Replicas{})
	// A dump may hold the Cluster alone. Its own counts then stand in.
	case g.controlPlane:
		g.countFromCluster(f.cluster, f.cluster.Part.Root.ControlPlane)
	default:
		g.countFromCluster(f.cluster, f.cluster.Part.Root.Workers)
	}
	if g.controlPlane && g.owner != nil && len(g.machines) == 0 {
		g.backing = g.owner
		g.filled = g.filled || !g.owner.Part.Replicas.Current.Set && !g.owner.Part.Replicas.Ready.Set
		g.rolling = providerRolling(g.owner) || minorVersionAhead(g.owner.Part.Version, g.owner.Part.StatusVersion)
		if !g.owner.Part.Replicas.Current.Set {
			g.current = g.desired
		}
	}
}

func (g *nodeGroup) countFromCluster(cluster *object.Object, replicas object.Replicas) {
	g.counter = cluster
	g.countMachines(replicas)
	if g.condition(conditionRollingOut).IsTrue() {
		g.outdated = max(0, replicas.Current.Or(0)-replicas.UpToDate.Or(g.current))
		g.rolling = g.outdated > 0
	}
}

func (g *nodeGroup) countMachines(replicas object.Replicas) {
	living := 0
	for _, machine := range g.machines {
		if machineReady(machine) {
			g.ready++
		}
		if !machine.Deleting() {
			living++
		}
	}
	g.current = len(g.machines)
	// Status lags the Machines, so it counts only where some of them are out of sight.
	if reported := replicas.Current.Or(0); reported > g.current {
		g.current, g.ready, living = reported, max(g.ready, replicas.Ready.Or(0)), reported
	}
	g.desired = replicas.Desired.Or(living)
	g.filled = g.ready >= g.desired
}

func (f *family) countOutdated(g *nodeGroup) {
	wanted := g.owner.Part
	if wanted.ManualRollout {
		return
	}
	for _, machine := range g.machines {
		set := f.ownerOf(machine, object.RoleMachineSet)
		if machine.Part.Conditions.Modern("UpToDate").IsFalse() || versionsDiffer(machine.Part.Version, wanted.Version) ||
			set != nil && set.Part.Infrastructure != nil && wanted.Infrastructure != nil && set.Part.Infrastructure.Name != wanted.Infrastructure.Name {
			g.outdated++
		}
	}
	g.rolling = g.condition(conditionRollingOut).IsTrue()
	// Where neither Machines nor conditions tell, the counts do.
	if g.outdated == 0 && g.condition(conditionRollingOut) == nil && wanted.Replicas.UpToDate.Set {
		g.outdated = max(0, wanted.Replicas.Current.Or(0)-wanted.Replicas.UpToDate.Or(0))
	}
}

// countMachinePool goes by the legacy conditions and the phase: the Cluster's conditions leave MachinePools out.
func (g *nodeGroup) countMachinePool() {
	pool := g.owner.Part
	g.current = pool.Replicas.Current.Or(len(pool.Nodes))
	g.ready = pool.Replicas.Ready.Or(0)
	g.desired = pool.Replicas.Desired.Or(g.current)
	g.rolling = g.backing != nil && providerRolling(g.backing)

	healthy := pool.Phase == "Running"
	if ready := pool.Conditions.Get(conditionReady); ready != nil {
		healthy = ready.IsTrue()
	}
	if pool.Autoscaled || !pool.Replicas.Desired.Set {
		g.desired, g.filled = g.current, pool.Provisioned || healthy
		if g.backing != nil {
			g.filled = providerReady(g.backing) && !g.backing.Part.Conditions.Get(conditionReady).IsFalse()
		}
		return
	}
	if !healthy {
		g.ready = min(g.ready, len(pool.Nodes))
	}
	g.filled = healthy && g.ready >= g.desired
}

func providerRolling(o *object.Object) bool {
	return slices.ContainsFunc(o.Part.Conditions, func(c object.Condition) bool { return isRolloutCondition(&c) })
}

func isRolloutCondition(c *object.Condition) bool {
	if c.Failing() {
		return c.Reason == "Updating" || c.Reason == "Upgrading"
	}
	return c.IsTrue() && (strings.HasSuffix(c.Type, "Updating") || strings.HasSuffix(c.Type, "Upgrading") || c.Type == conditionRollingOut)
}

// versionsDiffer ignores suffixes: distributions write one release as +k0s.0 here and -k0s.0 there.
func versionsDiffer(x, y string) bool {
	if x == y || x == "" || y == "" {
		return false
	}
	first, errFirst := version.ParseGeneric(x)
	second, errSecond := version.ParseGeneric(y)
	return errFirst == nil && errSecond == nil && !first.EqualTo(second)
}

// minorVersionAhead ignores patches and newer actual versions, which managed services choose themselves.
func minorVersionAhead(wanted, actual string) bool {
	if wanted == actual || wanted == "" || actual == "" {
		return false
	}
	first, errFirst := version.ParseMajorMinor(wanted)
	second, errSecond := version.ParseMajorMinor(actual)
	return errFirst == nil && errSecond == nil && first.GreaterThan(second)
}

package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// maxInspected bounds the work on a pool in which hundreds of machines fail alike.
const maxInspected = 50

// diagnose walks down to the deepest object that the others wait for.
func (a *assessment) diagnose() finding {
	if a.memory.Phase == verdict.Ready && a.memory.DoubtSince.IsZero() || a.facts.dryRun {
		return finding{}
	}
	for _, g := range a.groups {
		g.finding = a.inspectGroup(g)
	}
	switch {
	case a.facts.deleting:
		return a.inspectDeletion(a.roots(), a.parts).under(a.deployment)
	case a.cluster == nil:
		return a.inspectDeployment()
	}
	found := a.inspectCluster().under(a.cluster).under(a.deployment)
	if a.deployment != nil && (!found.found() || found.weight < explained && a.upgradeFailed()) {
		return a.inspectDeployment()
	}
	if !found.found() {
		found = a.inspectStages()
	}
	return found
}

// eventFloor keeps the Events of first provisioning from explaining later trouble.
func (a *assessment) eventFloor() time.Time {
	if !a.memory.WasReady || a.memory.Since.IsZero() {
		return time.Time{}
	}
	return latest(a.memory.ReadyAt, a.memory.Since.Add(-recurrence))
}

func (a *assessment) inspectCluster() finding {
	f, controlPlane := &a.facts, a.groups[0]
	own := a.clusterFinding()
	var found finding
	switch {
	case !f.infrastructure.reached && a.isMissing(a.cluster.Part.Infrastructure, a.cluster.Part.Conditions.Get(conditionInfrastructureReady)):
		return heavier(a.missing(a.cluster, a.cluster.Part.Infrastructure), own)
	case !f.infrastructure.reached:
		found = a.inspectInfrastructure()
	case f.unreachable && f.unreachableNow(a.memory):
		// Nodes that look unhealthy are then a symptom, unless the provider says why.
		probe := a.cluster.Part.Conditions.Get(conditionProbe)
		found = findingAt(a.cluster, probe.Reason, probe.Message).because(verdict.CauseConnectivity, explained)
		for _, other := range []finding{a.inspectUnready(a.infrastructure), controlPlane.finding} {
			if other.weight >= explained && other.cause != verdict.CauseConnectivity {
				return other
			}
		}
		return found
	case !f.controlPlane.reached:
		found = heavier(controlPlane.finding, a.errorOnly(a.inspectUnready(a.infrastructure)))
	default:
		found = heavier(a.inspectGroups(), a.errorOnly(a.inspectUnready(a.infrastructure)))
	}
	if own.weight > found.weight || !found.found() && (!f.nodes.reached || !f.controlPlane.reached || a.clusterFailed()) {
		return own
	}
	return found
}

func (a *assessment) errorOnly(f finding) finding {
	if f.weight < unexplained {
		return finding{}
	}
	return f
}

// clusterFinding reads what is the Cluster's own. Its other conditions repeat its parts', and count only where those are out of sight.
func (a *assessment) clusterFinding() finding {
	if len(a.withRole(object.RoleProvider)) == 0 && len(a.withRole(object.RoleMachine)) == 0 || a.view.Stale || a.infrastructure == nil && !a.facts.infrastructure.reached {
		return a.ownFinding(a.cluster, a.eventFloor())
	}
	part := *a.cluster.Part
	part.Conditions = slices.DeleteFunc(slices.Clone(part.Conditions), func(c object.Condition) bool {
		return c.Type != "TopologyReconciled" && c.Type != conditionAvailable
	})
	// Available names a failing gate, which nothing else does. As a summary of the parts it is no error of its own.
	available := findingAt(a.cluster, "", "")
	if at := slices.IndexFunc(part.Conditions, func(c object.Condition) bool { return c.Type == conditionAvailable }); at >= 0 {
		available = findingAt(a.cluster, part.Conditions[at].Reason, part.Conditions[at].Message)
		part.Conditions = slices.Delete(part.Conditions, at, at+1)
	}
	narrowed := *a.cluster
	narrowed.Part = &part
	own := a.ownFinding(&narrowed, a.eventFloor())
	if own.chain[0].Message == "" {
		return heavier(available, own)
	}
	return own
}

// missing is the finding for a reference to an object that does not exist.
func (a *assessment) missing(referrer *object.Object, ref *object.Ref) finding {
	f := findingAt(referrer, "DoesNotExist", fmt.Sprintf("%s %s does not exist", ref.Kind, ref.Name)).because(verdict.CauseConfig, inferred)
	f.stands, f.since = true, referrer.CreatedAt
	return f
}

// inspectInfrastructure looks past a placeholder to the managed control plane that holds the error.
func (a *assessment) inspectInfrastructure() finding {
	if a.infrastructure == nil {
		return finding{}
	}
	own, controlPlane := a.inspect(a.infrastructure), a.groups[0]
	if controlPlane.backing == nil || !controlPlane.finding.found() {
		return own
	}
	if a.infrastructure.Part.Placeholder {
		return heavier(controlPlane.finding, own)
	}
	// An unknown provider's placeholder shows itself by having nothing to say.
	if len(a.infrastructure.Part.Conditions) == 0 && own.weight == waiting {
		return heavier(own, a.errorOnly(controlPlane.finding))
	}
	return own
}

// inspectGroups picks among the groups: one that is stuck or overdue before one that is still moving.
func (a *assessment) inspectGroups() finding {
	var found, stalled finding
	for _, g := range a.groups {
		if !g.finding.found() || g.held() {
			continue
		}
		found = heavier(found, g.finding)
		limit, _, _ := a.judge.Limits.For(a.memory.Provider, g.memory.Phase)
		if g.finding.stands || g.memory.Stuck || !g.memory.ProgressAt.IsZero() && a.now.Sub(g.memory.ProgressAt) >= limit {
			stalled = heavier(stalled, g.finding)
		}
	}
	if stalled.found() {
		return stalled
	}
	return found
}

func (a *assessment) inspectGroup(g *nodeGroup) finding {
	switch {
	case g.deleting():
		return a.inspectDeletion([]*object.Object{g.owner}, a.partsOf(g))
	case a.facts.deleting || a.cluster == nil:
		return finding{}
	case g.whole() && (!g.controlPlane || a.facts.controlPlane.reached):
		return finding{}
	case !g.controlPlane && !a.facts.controlPlane.reached && !a.groupFailed(g):
		return finding{}
	case g.controlPlane && g.owner == nil && len(g.machines) == 0:
		ref, mirror := a.cluster.Part.Root.ControlPlaneRef, a.cluster.Part.Conditions.Get(conditionControlPlaneAvailable, "ControlPlaneReady")
		if !a.facts.initialized.reached && a.isMissing(ref, mirror) {
			return a.missing(a.cluster, ref)
		}
		return finding{}
	}
	var below finding
	switch {
	case g.backing != nil && g.backing != g.owner:
		below = a.inspectUnready(g.backing)
	case g.isMachinePool() && !g.owner.Part.Provisioned && a.isMissing(g.owner.Part.Infrastructure, g.condition(conditionInfrastructureReady)):
		below = a.missing(g.owner, g.owner.Part.Infrastructure)
	}
	below = heavier(below, a.inspectMachines(g))
	if g.owner == nil {
		return below
	}
	own := a.inspect(g.owner)
	for _, set := range a.below(g.owner) {
		if set.Role == object.RoleMachineSet && set.Part.Replicas.Desired.Or(0) > set.Part.Replicas.Current.Or(0) {
			own = heavier(a.ownFinding(set, a.eventFloor()).under(g.owner), own)
		}
	}
	return deeper(own, below.under(g.owner))
}

// deeper prefers what lies below an object, whose own conditions mostly repeat it, unless only the object knows why.
func deeper(own, below finding) finding {
	if !below.found() || own.weight >= explained && own.weight > below.weight {
		return own
	}
	if own.cause == below.cause && own.stands && !below.stands {
		below.stands, below.since = true, own.since
	}
	return below
}

func (a *assessment) inspectMachines(g *nodeGroup) finding {
	var found finding
	inspected := 0
	for _, machine := range g.machines {
		if machineReady(machine) {
			continue
		}
		if inspected++; inspected > maxInspected {
			break
		}
		found = heavier(found, a.inspectMachine(machine).under(a.ownerOf(machine, object.RoleMachineSet)))
	}
	return found
}

func (a *assessment) inspectMachine(machine *object.Object) finding {
	if machine.Deleting() {
		return a.inspectDeletion([]*object.Object{machine}, a.withProviderParts(machine))
	}
	part, own := machine.Part, a.ownFinding(machine, a.eventFloor())
	infrastructure := a.resolve(part.Infrastructure)
	provisioned := part.Provisioned || part.Conditions.Get(conditionInfrastructureReady).IsTrue()
	awaitsBootstrap := !part.BootstrapReady && part.Conditions.Get("BootstrapConfigReady", "BootstrapReady").Unmet()
	below := a.inspectUnready(infrastructure)
	if awaitsBootstrap || provisioned {
		below = a.errorOnly(below)
	}
	switch {
	case below.found():
		return deeper(own, below.under(machine))
	case !provisioned && !awaitsBootstrap && a.isMissing(part.Infrastructure, part.Conditions.Get(conditionInfrastructureReady)):
		return heavier(a.missing(machine, part.Infrastructure), own)
	case awaitsBootstrap:
		own.cause, own.weight = cmp.Or(own.cause, verdict.CauseBootstrap), max(own.weight, inferred)
	case provisioned && !hasNode(machine):
		if own.weight == waiting {
			own = findingAt(machine, "NodeNotJoined", "The machine is provisioned, but no node has joined the cluster")
		}
		return own.because(verdict.CauseBootstrap, inferred)
	}
	return own
}

// inspectUnready inspects a provider's object only if it is not ready or has a failing condition.
func (a *assessment) inspectUnready(o *object.Object) finding {
	if o == nil || providerReady(o) && !o.Part.Conditions.Get(conditionReady).IsFalse() {
		return finding{}
	}
	return a.inspect(o)
}

// inspect walks from an object down through the provider's unready objects that it owns.
func (a *assessment) inspect(o *object.Object) finding {
	return a.inspectBelow(o, a.eventFloor(), map[*object.Object]bool{})
}

func (a *assessment) inspectBelow(o *object.Object, floor time.Time, seen map[*object.Object]bool) finding {
	seen[o] = true
	own := a.ownFinding(o, floor)
	if o.Group == object.GroupCAPI {
		return own
	}
	var below finding
	for _, child := range a.below(o) {
		switch {
		case seen[child] || len(seen) > maxInspected || providerReady(child):
		// Only the metadata of these is watched, so the owner's progress retires their Events.
		case child.Role == object.RoleLinked:
			if f := a.inspectBelow(child, latest(floor, progressedAt(o)), seen); f.weight >= max(own.weight, explained) {
				below = heavier(below, f)
			}
		// A control plane owns its infrastructure machines until their Machines take them over.
		case isProviderPart(child) && !child.Part.ControlPlane || isProviderPart(child) && o != a.controlPlane:
			if f := a.inspectBelow(child, floor, seen); f.weight >= own.weight && (child.Part.HasStatus || f.weight > waiting) {
				below = heavier(below, f)
			}
		}
	}
	return deeper(own, below.under(o))
}

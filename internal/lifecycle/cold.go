package lifecycle

import (
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

// The rules here read a cluster's past from its objects, for when nothing is remembered or something was missed.

// lateLimit bounds how long after the step before it a step can end and still belong to first provisioning,
// where nothing else tells it from a later recovery.
const lateLimit = 30 * time.Minute

// wasReadyUnseen reports whether the cluster was Ready for the first time while nobody watched.
func (a *assessment) wasReadyUnseen() bool {
	m := a.memory
	if m.WasReady || a.facts.deleting {
		return false
	}
	looksSo := a.looksOnceReady()
	if a.continuous {
		m.Misleading = looksSo
	}
	return looksSo && !m.Misleading
}

// looksOnceReady reports whether a cluster that is not whole now has been Ready. Age proves nothing.
func (a *assessment) looksOnceReady() bool {
	f := &a.facts
	switch {
	case a.complete() || f.dryRun:
		return false
	case f.nodes.reached && f.controlPlane.reached:
		return a.addOnsFell()
	case a.cluster == nil:
		return a.deployment != nil && a.remoteLooksOnceReady()
	case !f.initialized.reached || slices.ContainsFunc(a.groups, a.awaitsFirstNodes):
		return false
	}
	if laterBy(unmetSince(a.availability()), f.initialized.at, 0) {
		return true
	}
	if original := a.originalGroups(); len(original) < len(a.groups) && f.controlPlane.reached {
		return true
	}
	available := f.available && f.controlPlane.reached
	if a.availability() == nil || a.availability().Legacy {
		// The old conditions say nothing of workers.
		available = available && !slices.ContainsFunc(a.groups, func(g *nodeGroup) bool { return g.desired > 0 && g.ready == 0 && !g.deleting() })
	}
	return slices.ContainsFunc(a.groups, func(g *nodeGroup) bool {
		return a.groupFell(g) || available && (g.deleting() || g.rolling && g.backing == nil || g.edited() && (g.ready > 0 || g.whole()))
	})
}

func (a *assessment) complete() bool {
	f := &a.facts
	return f.infrastructure.reached && f.controlPlane.reached && f.nodes.reached && f.installed.reached
}

// addOnsFell reports whether the ClusterDeployment was Ready after its nodes were.
func (a *assessment) addOnsFell() bool {
	if a.deployment == nil || a.facts.servicesReady >= a.facts.servicesTotal {
		return false
	}
	if a.memory.Adopted {
		return a.remoteLooksOnceReady()
	}
	conditions := a.deployment.Part.Conditions
	nodesAt := earliest(a.facts.nodes.at, conditions.Get(conditionSummary).TrueSince())
	return laterBy(unmetSince(conditions.Get(conditionReady)), nodesAt, promptly)
}

// awaitsFirstNodes reports whether a node that the cluster was created with has never joined.
func (a *assessment) awaitsFirstNodes(g *nodeGroup) bool {
	initializedAt := a.facts.initialized.at
	if g.filled || g.deleting() || laterBy(g.createdAt(), initializedAt, 0) {
		return false
	}
	if g.isMachinePool() {
		return !g.owner.Part.Provisioned && len(g.owner.Part.Nodes) == 0 && g.current == 0 && g.owner.Generation <= 1
	}
	firstJoin := time.Time{}
	for _, machine := range g.machines {
		firstJoin = earliest(firstJoin, joinedAt(machine), machineReadyAt(machine))
	}
	return slices.ContainsFunc(g.machines, func(machine *object.Object) bool {
		if !joining(machine) || laterBy(machine.CreatedAt, initializedAt, promptly) {
			return false
		}
		// Control plane machines come one after another, and workers together.
		return g.controlPlane && !g.edited() || !laterBy(machine.CreatedAt, firstJoin, 0)
	})
}

// groupFell reports whether a group that is short now shows that it once was not.
func (a *assessment) groupFell(g *nodeGroup) bool {
	if g.whole() {
		return false
	}
	if g.isMachinePool() || g.backing != nil {
		since := latest(unmetSince(g.condition(conditionReady)), rolloutSince(g.backing))
		hadNodes := g.controlPlane || len(g.owner.Part.Nodes) > 0 || g.owner.Part.Provisioned
		resized := g.isMachinePool() && g.condition(conditionReady).IsTrue() && g.current != g.desired
		return resized || hadNodes && laterBy(since, latest(a.facts.initialized.at, g.createdAt()), lateLimit)
	}
	// Even a legacy Available is rewritten only when the counts change.
	poolFell := g.isPool() && laterBy(unmetSince(g.condition(conditionAvailable)), latest(a.facts.initialized.at, g.createdAt()), lateLimit) &&
		!slices.ContainsFunc(g.machines, func(machine *object.Object) bool {
			return joining(machine) && laterBy(unmetSince(g.condition(conditionAvailable)), machine.CreatedAt, promptly)
		})
	if poolFell || slices.ContainsFunc(g.machines, fell) {
		return true
	}
	return g.ready > 0 && laterBy(unmetSince(g.condition(conditionMachinesReady)), latest(g.readyAt(), a.facts.initialized.at), lateLimit)
}

func rolloutSince(o *object.Object) time.Time {
	var since time.Time
	if o != nil {
		for i := range o.Part.Conditions {
			if condition := &o.Part.Conditions[i]; isRolloutCondition(condition) {
				since = earliest(since, condition.Since)
			}
		}
	}
	return since
}

// originalGroups leaves out the pools that were created once all before them were ready.
func (a *assessment) originalGroups() []*nodeGroup {
	readyAt := latest(a.facts.initialized.at)
	for i, group := range a.groups {
		if i > 0 && group.isPool() && laterBy(group.createdAt(), readyAt, lag) {
			return a.groups[:i]
		}
		if !group.filled {
			break
		}
		readyAt = latest(readyAt, group.readyAt())
	}
	return a.groups
}

// firstNodesReadyAt is when the nodes were first all ready, or zero if the objects no longer tell.
func (a *assessment) firstNodesReadyAt() time.Time {
	f := &a.facts
	if a.cluster == nil {
		if a.deployment.Generation > 1 || laterBy(f.nodes.at, a.deployment.CreatedAt, lateLimit) {
			return time.Time{}
		}
		return f.nodes.at
	}
	at, original := f.initialized.at, a.originalGroups()
	if at.IsZero() || churned(a.cluster) {
		return time.Time{}
	}
	for _, group := range original {
		if !group.filled || !a.untouched(group) {
			return time.Time{}
		}
		at = latest(at, group.readyAt())
	}
	witnessed := at.After(f.initialized.at)
	for _, conditionType := range []string{conditionControlPlaneAvailable, conditionAvailable} {
		since := a.cluster.Part.Conditions.Modern(conditionType).TrueSince()
		switch {
		case !laterBy(since, at, lag):
			at = latest(at, since)
		// With ready nodes to show otherwise, a later time is a flap. Without, or with gates, it may be the real one.
		case !witnessed || a.cluster.Part.Root.Gated:
			return time.Time{}
		}
	}
	return at
}

// churned reports whether an object's conditions show a rollout, a remediation or a scale-down since its creation.
func churned(o *object.Object) bool {
	conditions := o.Part.Conditions
	// All are first stamped together, however late that is.
	born := latest(o.CreatedAt, earliest(sinceOf(conditions.Modern(conditionDeleting)), o.CreatedAt.Add(promptly)))
	return slices.ContainsFunc([]string{conditionRollingOut, conditionRemediating, conditionScalingDown}, func(conditionType string) bool {
		return laterBy(sinceOf(conditions.Modern(conditionType)), born, time.Minute)
	})
}

// untouched reports whether a group still consists of the nodes that it first had, none of which has flapped.
func (a *assessment) untouched(g *nodeGroup) bool {
	initializedAt := a.facts.initialized.at
	if g.edited() || g.deleting() || g.owner != nil && churned(g.owner) {
		return false
	}
	if g.isMachinePool() {
		// The controller edits the spec once, to list the instances.
		return g.owner.Generation <= 2 && !g.readyAt().IsZero() && !laterBy(g.readyAt(), latest(initializedAt, g.createdAt()), lateLimit)
	}
	if len(g.machines) == 0 {
		return g.controlPlane && g.owner != nil || g.desired == 0
	}
	if g.controlPlane && laterBy(g.machines[0].CreatedAt, initializedAt, 0) || laterBy(g.condition(conditionScalingUp).TrueSince(), g.readyAt(), 0) {
		return false
	}
	return len(g.machines) >= g.desired && !slices.ContainsFunc(g.machines, func(machine *object.Object) bool {
		readyAt := machineReadyAt(machine)
		// A first node may wait for a network plug-in that itself waits for the control plane.
		joined := latest(joinedAt(machine), machine.Part.Conditions.Get(conditionInfrastructureReady).TrueSince())
		flapped := laterBy(readyAt, earliest(joined, joinedAt(machine)), settling) || joinedAt(machine).IsZero() && laterBy(readyAt, machine.CreatedAt, lateLimit)
		return readyAt.IsZero() || flapped || a.isReplacement(g, machine)
	})
}

// isReplacement reports whether a Machine was created later than a group's first ones could have been.
func (a *assessment) isReplacement(g *nodeGroup, machine *object.Object) bool {
	couldStart := latest(g.createdAt(), a.facts.infrastructure.at)
	var firstJoin time.Time
	for _, other := range g.machines {
		if other.CreatedAt.Before(machine.CreatedAt) {
			firstJoin = earliest(firstJoin, joinedAt(other), machineReadyAt(other))
			if g.controlPlane {
				couldStart = latest(couldStart, a.facts.initialized.at, joinedAt(other), machineReadyAt(other))
			}
		}
	}
	if g.controlPlane {
		return laterBy(machine.CreatedAt, couldStart, 2*promptly)
	}
	// Workers may be held back until the whole control plane is up.
	couldStart = latest(couldStart, a.facts.initialized.at, a.groups[0].readyAt())
	return laterBy(machine.CreatedAt, firstJoin, 0) || laterBy(machine.CreatedAt, couldStart, promptly)
}

// firstReadyAt adds services and stages to firstNodesReadyAt.
func (a *assessment) firstReadyAt(nodesAt time.Time) time.Time {
	f := &a.facts
	switch {
	case nodesAt.IsZero() || !f.installed.reached:
		return time.Time{}
	case f.servicesTotal > 0 && (a.deployment.Generation > 1 || f.installed.at.IsZero()), laterBy(f.installed.at, nodesAt, lateLimit):
		return time.Time{}
	case a.passedUndatedStage():
		return time.Time{}
	}
	return latest(nodesAt, f.installed.at)
}

func (a *assessment) passedUndatedStage() bool {
	return len(a.judge.Stages) > 0 && slices.ContainsFunc(slices.Concat(a.roots(), a.parts), func(part *object.Object) bool {
		return slices.ContainsFunc(part.Part.Stages, func(result object.StageResult) bool { return result.Since.IsZero() })
	})
}

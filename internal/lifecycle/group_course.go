package lifecycle

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// followGroups moves the control plane and each pool to its present phase.
func (a *assessment) followGroups(clusterWasReady bool) {
	a.endMissingGroups()
	for _, g := range a.groups {
		g.memory = a.memory.Groups[g.key]
		fresh := g.memory == nil
		if fresh {
			g.memory = &GroupMemory{Pool: g.isPool(), Desired: g.desired, Version: g.version(), NodeSet: nodeSetOf(g)}
			if g.owner != nil {
				g.memory.Name = g.owner.Name
			}
			a.memory.Groups[g.key] = g.memory
		}
		if a.cluster == nil && !g.isPool() || !fresh && (a.movingOut() || a.facts.frozen && !g.deleting()) {
			continue
		}
		if !g.memory.WasReady && clusterWasReady && !a.continuous && !a.isNewPool(g) {
			g.memory.move(verdict.Ready, time.Time{})
		}
		a.followGroup(g)
		g.memory.Desired = g.desired
		// A provider may take a while to act on a new version, so the old one stays until it does.
		if !g.whole() {
			g.memory.Version = g.version()
		}
	}
}

// isNewPool reports whether a pool was added to a Ready cluster, and is still on its way or shows how long it took.
func (a *assessment) isNewPool(g *nodeGroup) bool {
	if !g.isPool() {
		return false
	}
	if g.filled {
		return true
	}
	late := !slices.Contains(a.originalGroups(), g) || laterBy(g.createdAt(), a.facts.initialized.at, lateLimit)
	fellLater := laterBy(unmetSince(g.owner.Part.Conditions.Modern(conditionAvailable)), g.createdAt(), promptly)
	return late && !fellLater && !a.groupFell(g) && (g.ready == 0 || !g.edited())
}

func (a *assessment) followGroup(g *nodeGroup) {
	memory := g.memory
	switch {
	case g.deleting():
		a.followGroupDeletion(g)
		return
	// The cluster's own deletion takes the nodes away, and that makes no phase of theirs.
	case a.facts.deleting && memory.Phase != "":
		return
	case !memory.WasReady:
		a.followNewGroup(g)
	}
	if memory.WasReady {
		s := a.groupStanding(g)
		phase, since := a.nextSteadyPhase(&memory.Course, s)
		if phase != memory.Phase {
			// A managed pool looks whole between the steps of a rollout, so neither end of one can be timed.
			timed := !g.isMachinePool() || g.rolling || g.desired != memory.Desired || s.changed && g.current == g.desired
			if update, ended := a.trackChange(&memory.Course, phase, since, timed); ended {
				a.emitForPool(g.key, memory, update)
			}
			a.enterGroup(memory, phase, since)
		}
	}
	if memory.Phase != verdict.Ready {
		a.followGroupProgress(g)
	}
	memory.NodeSet = nodeSetOf(g)
}

func (a *assessment) followNewGroup(g *nodeGroup) {
	memory, controlPlane := g.memory, a.facts.controlPlane
	if memory.StartedAt.IsZero() && controlPlane.reached {
		// Its clock does not run while it waits for the control plane.
		availableAt := cmp.Or(a.controlPlaneReadyAt(), a.facts.initialized.at, a.witnessedNow())
		if a.memory.WasReady {
			availableAt = time.Time{}
		}
		memory.StartedAt = a.past(latest(g.createdAt(), availableAt))
		memory.progress(memory.StartedAt)
	}
	switch {
	case g.filled && controlPlane.reached:
		a.finishNewGroup(g)
	case a.groupFailed(g):
		a.enterGroup(memory, verdict.Failed, a.witnessedNow())
	case memory.Phase == "":
		a.enterGroup(memory, verdict.Scaling, a.past(g.createdAt()))
	default:
		a.enterGroup(memory, verdict.Scaling, a.witnessedNow())
	}
}

func (a *assessment) finishNewGroup(g *nodeGroup) {
	memory := g.memory
	witnessed, readyAt := memory.Phase != "", a.past(g.readyAt())
	switch {
	case !a.continuous && !a.untouched(g):
		readyAt = time.Time{}
	case a.continuous && !a.untouched(g):
		readyAt = a.dated(readyAt)
	}
	if !readyAt.IsZero() && !a.memory.Moved && !a.view.Blind && g.desired > 0 {
		memory.ReadySeconds = a.memory.Pauses.seconds(memory.StartedAt, latest(readyAt, memory.StartedAt))
	}
	a.enterGroup(memory, verdict.Ready, readyAt)
	if !a.memory.Moved && (witnessed || memory.ReadySeconds != nil) {
		create := a.operation(verdict.VerbCreate, verdict.OutcomeSucceeded, memory.StartedAt, readyAt)
		create.Seconds = memory.ReadySeconds
		a.emitForPool(g.key, memory, create)
	}
}

func (a *assessment) groupStanding(g *nodeGroup) standing {
	s := standing{
		whole: g.whole(), broken: a.facts.unreachable && !g.whole() || a.groupFailed(g), differs: g.differs(), wholeAt: g.readyAt(),
		changed: g.owner != nil && (g.desired != g.memory.Desired || g.version() != g.memory.Version) || g.outdated > 0 && g.edited() || g.rolling,
	}
	if s.whole {
		return s
	}
	var pendingSince time.Time
	s.shortSince, s.changedAt, pendingSince = g.troubleTimes()
	switch {
	case g.condition(conditionRemediating).IsTrue() && g.outdated == 0 && !g.rolling:
		s.differs = false
	// ScalingUp turns False as soon as the Machines exist, long before they are ready.
	case !pendingSince.IsZero() && (g.owner == nil || !a.continuous && g.edited() && g.memory.Phase != verdict.Degraded):
		s.changed = true
	}
	if a.continuous && s.changed {
		s.changedAt = time.Time{}
	}
	return s
}

// troubleTimes reads when a group fell short, when a change to it began, and when its oldest joining Machine was made.
func (g *nodeGroup) troubleTimes() (shortSince, changedAt, pendingSince time.Time) {
	for _, machine := range g.machines {
		if !machineReady(machine) {
			shortSince = earliest(shortSince, unreadySince(machine))
		}
		if joining(machine) {
			pendingSince = earliest(pendingSince, machine.CreatedAt)
		}
	}
	machinesUnready := unmetSince(g.condition(conditionMachinesReady))
	shortSince = cmp.Or(shortSince, machinesUnready, unmetSince(g.condition(conditionReady)), unmetSince(g.condition(conditionAvailable)))
	changedAt = cmp.Or(
		earliest(g.condition(conditionRollingOut).TrueSince(), rolloutSince(g.backing), g.condition(conditionScalingUp).TrueSince(), g.condition(conditionScalingDown).TrueSince()),
		pendingSince, shortSince,
	)
	if !g.rolling && g.outdated == 0 {
		// The machines of a resize may have been replaced since it began.
		changedAt = earliest(changedAt, machinesUnready)
	}
	return shortSince, changedAt, pendingSince
}

func (a *assessment) enterGroup(memory *GroupMemory, phase verdict.Phase, since time.Time) {
	if memory.Phase == phase {
		return
	}
	memory.move(phase, since)
	if memory.Pool && !a.memory.Moved && !a.facts.paused {
		a.result.Transitions = append(a.result.Transitions, verdict.Transition{Kind: verdict.KindPool, Provider: a.memory.Provider, Phase: phase})
	}
}

func (a *assessment) followGroupDeletion(g *nodeGroup) {
	memory := g.memory
	if memory.Phase != verdict.Deleting {
		since := cmp.Or(a.past(g.owner.DeletedAt), a.witnessedNow())
		a.endOpenGroupOperations(g.key, memory, since)
		a.enterGroup(memory, verdict.Deleting, since)
	}
	a.followTeardown(&memory.Course, a.partsOf(g))
}

// partsOf lists all that belongs to a group.
func (a *assessment) partsOf(g *nodeGroup) []*object.Object {
	parts := a.descend(g.owner, func(o *object.Object) bool { return o.Role != object.RoleMachine })
	for _, machine := range g.machines {
		parts = append(parts, a.withProviderParts(machine)...)
	}
	return parts
}

func (a *assessment) endOpenGroupOperations(uid string, memory *GroupMemory, at time.Time) {
	outcome := a.cutShort(&memory.Course, at)
	switch {
	case memory.Phase == "":
	case !memory.WasReady:
		create := a.operation(verdict.VerbCreate, outcome, memory.StartedAt, at)
		create.Seconds, create.Cause = a.memory.Pauses.seconds(memory.StartedAt, at), memory.Cause
		a.emitForPool(uid, memory, create)
	case memory.Change != nil:
		a.emitForPool(uid, memory, a.endChange(&memory.Course, outcome, at))
	}
}

// cutShort is the outcome of what a deletion interrupts. If that went unseen, it may have finished first.
func (a *assessment) cutShort(c *Course, at time.Time) verdict.Outcome {
	if at.IsZero() || !a.continuous && !c.Stuck && c.Phase != verdict.Failed {
		return verdict.OutcomeUnknown
	}
	return c.interruption()
}

// endMissingGroups closes the pools that are gone.
func (a *assessment) endMissingGroups() {
	for _, uid := range slices.Sorted(maps.Keys(a.memory.Groups)) {
		memory := a.memory.Groups[uid]
		if a.view.Blind || slices.ContainsFunc(a.groups, func(g *nodeGroup) bool { return g.key == uid }) {
			continue
		}
		delete(a.memory.Groups, uid)
		// A move pauses the cluster, then takes its parts away.
		if !memory.Pool || a.facts.frozen {
			continue
		}
		deletion := a.operation(verdict.VerbDelete, verdict.OutcomeSucceeded, time.Time{}, a.witnessedNow())
		if memory.Phase == verdict.Deleting {
			deletion.StartedAt, deletion.Seconds = memory.Since, a.memory.Pauses.seconds(memory.Since, a.witnessedNow())
		} else {
			a.endOpenGroupOperations(uid, memory, a.witnessedNow())
		}
		a.emitForPool(uid, memory, deletion)
		if a.memory.Phase != verdict.Ready {
			a.memory.progress(a.witnessedNow())
		}
	}
}

func (a *assessment) emitForPool(uid string, memory *GroupMemory, operation verdict.Operation) {
	if memory.Pool {
		operation.Kind, operation.Cluster, operation.Name, operation.UID = verdict.KindPool, a.memory.Name, memory.Name, uid
		a.emit(operation)
	}
}

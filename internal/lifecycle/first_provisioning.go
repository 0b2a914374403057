package lifecycle

import (
	"cmp"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// maxLaterPhases bounds the stays remembered after first provisioning.
const maxLaterPhases = 24

// stay is a phase with its time of entry, which may be unknown.
type stay struct {
	phase verdict.Phase
	since time.Time
}

// followFirstProvisioning enters every phase that the objects have reached and the memory has not. It never goes back.
func (a *assessment) followFirstProvisioning() {
	m := a.memory
	reached := furthestPhase(m.Phases)
	failed := a.clusterFailed() || a.partFailed()
	if m.Phase == verdict.Failed && !failed || m.Phase == verdict.Deleting {
		a.enter(reached, a.witnessedNow())
	}
	for _, next := range a.path() {
		if len(m.Phases) == 0 || next.phase.Rank() > reached.Rank() {
			a.enterFirst(next)
		}
	}
	if m.WasReady {
		return
	}
	a.followClusterProgress()
	if failed && m.Phase != verdict.Failed {
		a.enter(verdict.Failed, a.witnessedNow())
	}
}

// path lists the phases of first provisioning that the objects show to have been entered.
func (a *assessment) path() []stay {
	f := &a.facts
	path := []stay{{verdict.Initializing, a.memory.CreatedAt}}
	if a.memory.Adopted && f.nodes.reached {
		return append(path, a.finish(f.nodes.at, latest(f.nodes.at, f.installed.at))...)
	}
	for _, next := range []struct {
		reached bool
		stay
	}{
		{f.started.reached, stay{verdict.Provisioning, f.started.at}},
		{f.infrastructure.reached, stay{verdict.Bootstrapping, a.infrastructureReadyAt()}},
		{f.controlPlane.reached, stay{verdict.Scaling, a.controlPlaneReadyAt()}},
	} {
		if !next.reached {
			return path
		}
		path = append(path, next.stay)
	}
	if !f.nodes.reached {
		return path
	}
	nodesAt := a.firstNodesReadyAt()
	switch {
	case a.continuous && a.memory.Phase == verdict.Installing:
		nodesAt = latest(a.memory.Since, f.nodes.at)
	case a.continuous:
		nodesAt = a.witnessedNodesReadyAt(nodesAt)
	}
	readyAt := a.firstReadyAt(nodesAt)
	if a.continuous && readyAt.IsZero() {
		readyAt = a.datedWithin(latest(nodesAt, f.installed.at), watchLag)
	}
	return append(path, a.finish(nodesAt, readyAt)...)
}

// witnessedNodesReadyAt dates the moment that was just seen, by the objects where they agree with what was seen.
func (a *assessment) witnessedNodesReadyAt(fromObjects time.Time) time.Time {
	var availableAt time.Time
	if a.cluster != nil {
		availableAt = a.cluster.Part.Conditions.Modern(conditionAvailable).TrueSince()
	}
	// A pool that was given up makes the rest Ready without leaving a trace of when.
	if !fromObjects.IsZero() && !laterBy(availableAt, fromObjects, lag) && !laterBy(a.memory.ProgressAt, fromObjects, lag) {
		return fromObjects
	}
	return a.dated(latest(a.facts.nodes.at, a.facts.controlPlane.at, availableAt))
}

func (a *assessment) finish(nodesAt, readyAt time.Time) []stay {
	switch {
	case !a.facts.installed.reached:
		return []stay{{verdict.Installing, cmp.Or(nodesAt, a.facts.nodes.at)}}
	case laterBy(readyAt, nodesAt, 0):
		return []stay{{verdict.Installing, nodesAt}, {verdict.Ready, readyAt}}
	}
	return []stay{{verdict.Ready, readyAt}}
}

// infrastructureReadyAt is unknown if the condition turned True after what had to wait for it.
func (a *assessment) infrastructureReadyAt() time.Time {
	f, controlPlane := &a.facts, a.groups[0]
	next := f.initialized.at
	if len(controlPlane.machines) > 0 && controlPlane.owner != nil {
		next = earliest(next, controlPlane.machines[0].CreatedAt)
	}
	if !a.continuous && laterBy(f.infrastructure.at, next, lag) {
		return time.Time{}
	}
	return f.infrastructure.at
}

// controlPlaneReadyAt is unknown if the condition turned True after a worker joined, or long after initialization.
func (a *assessment) controlPlaneReadyAt() time.Time {
	at := a.facts.controlPlane.at
	if a.continuous {
		return at
	}
	flapped := laterBy(at, a.facts.initialized.at, settling) || a.groups[0].edited() && laterBy(at, a.facts.initialized.at, lag)
	for _, group := range a.groups[1:] {
		flapped = flapped || laterBy(at, group.readyAt(), lag)
	}
	if flapped {
		return time.Time{}
	}
	return at
}

func (a *assessment) enterFirst(next stay) {
	m := a.memory
	since := a.past(next.since)
	if since.IsZero() && next.phase != verdict.Initializing {
		since = a.witnessedNow()
	}
	if !since.IsZero() {
		for _, entry := range m.Phases {
			if entry.Phase != verdict.Failed {
				since = latest(since, entry.Since)
			}
		}
	}
	if since.IsZero() && a.cluster == nil && next.phase.InFlight() && a.facts.nodes.at.IsZero() {
		a.assumeSlowestEntry()
	}
	a.enter(next.phase, since)
	if next.phase != verdict.Ready {
		return
	}
	m.Unfinished, m.TimedOut = nil, false
	if m.Moved || m.Adopted || a.view.Blind {
		return
	}
	m.ReadyAt, m.ReadySeconds = since, m.Pauses.seconds(m.CreatedAt, since)
	// An old cluster that is merely first seen, with no duration, is no news.
	if !a.cold || m.ReadySeconds != nil {
		create := a.operation(verdict.VerbCreate, verdict.OutcomeSucceeded, m.CreatedAt, since)
		create.Seconds, create.PhaseSeconds = m.ReadySeconds, phaseSeconds(m.Phases)
		a.emit(create)
	}
}

// recoverFirstReady fills in the first provisioning of a cluster that was Ready while nobody watched.
func (a *assessment) recoverFirstReady() {
	path := slices.DeleteFunc(a.path(), func(s stay) bool { return s.phase.Rank() > verdict.Scaling.Rank() })
	if a.memory.Adopted {
		path = path[:1]
	}
	var readyAt time.Time
	if a.facts.controlPlane.reached && a.cluster != nil {
		readyAt = a.firstReadyAt(a.firstNodesReadyAt())
	}
	for _, next := range append(path, stay{verdict.Ready, readyAt}) {
		if !slices.ContainsFunc(a.memory.Phases, func(entry verdict.PhaseEntry) bool { return entry.Phase.Rank() >= next.phase.Rank() }) {
			a.enterFirst(next)
		}
	}
}

// enter moves the cluster to a phase, and closes its stay in the one before.
func (a *assessment) enter(phase verdict.Phase, since time.Time) {
	m := a.memory
	if last := len(m.Phases) - 1; last >= 0 && !m.Moved && !m.Adopted && !a.skipsPhases(phase) {
		m.Phases[last].Seconds = m.Pauses.seconds(m.Phases[last].Since, since)
	}
	m.Phases = append(m.Phases, verdict.PhaseEntry{Phase: phase, Since: since})
	if first := verdict.Ready.Rank(); len(m.Phases) > first+maxLaterPhases {
		m.Phases = slices.Delete(m.Phases, first, first+1)
	}
	m.move(phase, since)
	if phase != verdict.Deleted && !m.Moved && !a.facts.paused {
		a.result.Transitions = append(a.result.Transitions, verdict.Transition{Kind: verdict.KindCluster, Provider: m.Provider, Phase: phase})
	}
}

// skipsPhases reports whether other stays may lie unseen between the present phase and the next.
func (a *assessment) skipsPhases(next verdict.Phase) bool {
	current := a.memory.Phase
	if a.continuous {
		return false
	}
	return !current.InFlight() || next.Rank() == 0 || next == verdict.Ready && current.Rank() < verdict.Scaling.Rank()
}

// phaseSeconds adds up the known stays before first Ready.
func phaseSeconds(entries []verdict.PhaseEntry) map[verdict.Phase]float64 {
	seconds := map[verdict.Phase]float64{}
	for _, entry := range entries {
		if entry.Seconds != nil {
			seconds[entry.Phase] += *entry.Seconds
		}
	}
	return seconds
}

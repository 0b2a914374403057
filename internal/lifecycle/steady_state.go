package lifecycle

import (
	"cmp"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// doubtLimit is how long objects must disagree with a phase before the disagreement makes one of its own.
const doubtLimit = 10 * time.Second

// standing is how something that has been Ready is doing now.
type standing struct {
	whole bool
	// broken means unreachable or failed. It outweighs any change.
	broken bool
	// changed means that someone asked for a change, and differs that the counts or versions merely look like one.
	changed, differs bool
	// changedAt, shortSince and wholeAt date those states, where the objects tell.
	changedAt, shortSince, wholeAt time.Time
}

// nextSteadyPhase returns the phase that a standing calls for and its time, or the present phase while in doubt.
func (a *assessment) nextSteadyPhase(c *Course, s standing) (verdict.Phase, time.Time) {
	phase, evidence, certain := verdict.Degraded, s.shortSince, s.broken
	switch {
	case s.whole:
		phase, evidence, certain = verdict.Ready, s.wholeAt, true
	case s.broken:
	case s.changed, c.Change != nil:
		phase, evidence, certain = verdict.Updating, s.changedAt, true
	case s.differs && c.Phase != verdict.Degraded:
		phase, evidence = verdict.Updating, s.changedAt
	}
	if phase == c.Phase {
		c.DoubtSince = time.Time{}
		return phase, c.Since
	}
	since := cmp.Or(c.DoubtSince, a.dated(evidence))
	if !certain && c.Phase == verdict.Ready && !since.IsZero() && a.dueAt(since.Add(doubtLimit)) {
		c.DoubtSince = since
		return c.Phase, c.Since
	}
	if certain {
		// The last old machine leaves no trace of when it went.
		since = a.datedWithin(evidence, watchLag)
	}
	if !since.IsZero() {
		since = latest(since, c.Since)
	} else if phase != verdict.Ready {
		// Older steps belong to the time before, so a stall that nothing dates is timed from first sight.
		c.progress(a.wholeSeconds())
	}
	return phase, since
}

// trackChange opens an update on entering Updating, and returns it as an operation on entering Ready.
func (a *assessment) trackChange(c *Course, phase verdict.Phase, since time.Time, timed bool) (verdict.Operation, bool) {
	switch {
	case phase == verdict.Updating && c.Change == nil:
		c.Change = &Change{Since: since, Timed: timed && a.continuous}
	case phase == verdict.Ready && c.Change != nil:
		return a.endChange(c, verdict.OutcomeSucceeded, since), true
	}
	return verdict.Operation{}, false
}

func (a *assessment) endChange(c *Course, outcome verdict.Outcome, at time.Time) verdict.Operation {
	update := a.operation(verdict.VerbUpdate, outcome, c.Change.Since, at)
	if c.Change.Timed && a.continuous {
		update.Seconds = a.memory.Pauses.seconds(c.Change.Since, at)
	}
	if outcome != verdict.OutcomeSucceeded {
		update.Cause = c.Cause
	}
	c.Change = nil
	return update
}

// followSteadyState moves a cluster that has been Ready between Ready, Updating, Degraded and Failed.
func (a *assessment) followSteadyState() {
	m := a.memory
	phase, since := a.nextSteadyPhase(&m.Course, a.clusterStanding())
	if a.clusterFailed() {
		phase, since = verdict.Failed, a.witnessedNow()
	}
	if phase != m.Phase {
		timed := !slices.ContainsFunc(a.groups, func(g *nodeGroup) bool { return g.memory.Change != nil && !g.memory.Change.Timed })
		if update, ended := a.trackChange(&m.Course, phase, since, timed); ended {
			a.emit(update)
		}
		a.enter(phase, since)
	}
	if m.Phase != verdict.Ready {
		a.followClusterProgress()
	} else if a.deployment != nil && m.DoubtSince.IsZero() {
		m.Generation = a.deployment.Generation
	}
}

func (a *assessment) clusterStanding() standing {
	f := &a.facts
	s := standing{
		whole:   f.infrastructure.reached && f.controlPlane.reached && f.nodes.reached && f.servicesReady >= f.servicesTotal && !f.unreachable,
		broken:  f.unreachable || a.partFailed(),
		wholeAt: latest(f.nodes.at, f.installed.at),
	}
	if a.cluster != nil {
		a.addGroupStandings(&s)
	}
	if a.deployment != nil {
		a.addDeploymentStanding(&s)
	}
	return s
}

func (a *assessment) addGroupStandings(s *standing) {
	conditions := a.cluster.Part.Conditions
	available := a.availability()
	s.wholeAt = latest(s.wholeAt, available.TrueSince())
	for _, g := range a.groups {
		course := &g.memory.Course
		s.whole = s.whole && g.whole()
		switch {
		case course.Phase == verdict.Ready:
			s.wholeAt, s.differs = latest(s.wholeAt, course.Since), s.differs || g.differs()
			s.changedAt = earliest(s.changedAt, course.DoubtSince)
		// A cluster's deletion begins with its pools, and their watch may be the first to tell.
		case course.Phase == verdict.Deleting && a.continuous && a.dueAt(course.Since.Add(doubtLimit/2)):
			s.differs, s.changedAt = true, earliest(s.changedAt, course.Since)
		case course.Phase == verdict.Degraded && course.Change == nil:
			s.shortSince = earliest(s.shortSince, course.Since)
		default:
			s.changed, s.changedAt = true, earliest(s.changedAt, course.Since)
		}
	}
	// A topology's new version reaches the control plane only after its hooks.
	if a.controlPlane != nil && a.cluster.Part.Root.Topology && versionsDiffer(a.cluster.Part.Version, a.controlPlane.Part.Version) {
		s.whole, s.changed = false, true
		s.changedAt = earliest(s.changedAt, unmetSince(conditions.Get("TopologyReconciled")))
	}
	s.shortSince = earliest(s.shortSince, unmetSince(available), unmetSince(conditions.Get(conditionProbe)))
	if s.shortSince.IsZero() {
		s.shortSince = unmetSince(conditions.Get(conditionReady))
	}
}

func (a *assessment) addDeploymentStanding(s *standing) {
	conditions, f := a.deployment.Part.Conditions, &a.facts
	release := conditions.Get("HelmReleaseReady")
	serviceFailed := slices.ContainsFunc(f.services, func(service object.Service) bool { return service.State == object.ServiceFailed })
	edited := a.deployment.Generation > max(1, a.memory.Generation)
	since := earliest(unmetSince(conditions.Get(conditionSummary)), unmetSince(conditions.Get("ServicesInReadyState")), unmetSince(release))
	since = cmp.Or(since, unmetSince(conditions.Get(conditionReady)))
	switch {
	case a.upgradeFailed():
		s.whole, s.differs = false, true
	case f.servicesReady < f.servicesTotal:
		s.changed, s.differs = s.changed || edited, s.differs || !serviceFailed
	case a.cluster == nil && !s.whole:
		s.changed = edited && a.memory.Generation > 0
	default:
		return
	}
	s.changedAt, s.shortSince = earliest(s.changedAt, since), earliest(s.shortSince, since)
}

// upgradeFailed leaves out a failed install: Helm gives up after five minutes, and the cluster still comes up.
func (a *assessment) upgradeFailed() bool {
	release := a.deployment.Part.Conditions.Get("HelmReleaseReady")
	return release.IsFalse() && release.Reason != "InstallFailed"
}

// operation starts the description of one of the cluster's own operations.
func (a *assessment) operation(verb verdict.Verb, outcome verdict.Outcome, startedAt, endedAt time.Time) verdict.Operation {
	m := a.memory
	return verdict.Operation{
		Kind: verdict.KindCluster, Namespace: m.Namespace, Name: m.Name, UID: m.UID,
		Provider: m.Provider, Region: m.Region, Template: m.Template,
		Verb: verb, Outcome: outcome, StartedAt: startedAt, EndedAt: endedAt,
	}
}

// emit reports an operation, unless the cluster is being moved away or has only ever been a dry run or paused.
func (a *assessment) emit(operation verdict.Operation) {
	m := a.memory
	neverRan := len(m.Pauses) == 1 && m.Pauses.open() && m.Pauses[0].From.Equal(m.CreatedAt)
	movingIn := m.Moved && operation.Verb == verdict.VerbCreate && !m.WasReady
	if !a.movingOut() && !movingIn && !neverRan {
		a.result.Operations = append(a.result.Operations, operation)
	}
}

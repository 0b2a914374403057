// Package lifecycle makes verdicts. It is pure: one cluster's objects, what is remembered and a time
// give a verdict. It does no I/O and has no clock.
package lifecycle

import (
	"cmp"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/cause"
	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// Judge holds the rules. It is never modified, so it is safe for concurrent use.
type Judge struct {
	Limits     Limits
	Classifier *cause.Classifier
	Stages     []object.Stage
}

// View is one cluster's objects. With neither a Deployment nor a Cluster, the parts have outlived them.
type View struct {
	Namespace  string
	Name       string
	Deployment *object.Object
	Cluster    *object.Object
	Parts      []*object.Object
	// Warnings holds Warning Events by the UID of their object.
	Warnings map[string][]*object.Event

	// Continuous says that nothing was missed since the memory was made, so what changed, changed now.
	Continuous bool
	// Stale says that some kind that the cluster uses cannot be read. Nothing then turns stuck.
	Stale bool
	// Blind says that such a kind decides the phase. No duration or time-out is then reported either.
	Blind bool
	// LimitsChanged lets a stuck cluster clear without progress.
	LimitsChanged bool
}

// Result is a verdict and what follows from it.
type Result struct {
	Verdict     *verdict.Cluster
	Memory      *Memory
	Transitions []verdict.Transition
	Operations  []verdict.Operation
	// Due is when time alone may change the verdict. It is zero if it never will.
	Due time.Time
}

// assessment is the working state of one call to Assess.
type assessment struct {
	judge  *Judge
	view   *View
	now    time.Time
	memory *Memory
	result Result

	*family
	facts facts
	// cold is true where nothing is remembered, and continuous where nothing was missed.
	cold, continuous bool
	// stuck covers the cluster's own stall and those of its groups.
	stuck bool
	// lastDatedProgress is set where later progress had to be assumed.
	lastDatedProgress time.Time
}

// Assess judges one cluster. It leaves remembered as it is, which may be nil.
func (j *Judge) Assess(view *View, remembered *Memory, now time.Time) Result {
	a := &assessment{
		judge: j, view: view, now: now, memory: remembered.clone(), family: newFamily(view),
		cold: remembered == nil, continuous: remembered != nil && view.Continuous,
	}
	if view.LimitsChanged || !a.continuous && !view.Stale {
		a.memory.forgetStuck()
	}
	a.identify()
	a.gatherFacts()
	a.followPauses()
	a.noticeMove()

	recovered := a.wasReadyUnseen()
	a.followGroups(recovered || a.memory.WasReady)
	a.followCluster(recovered)
	found := a.diagnose()
	a.judgeStalls(found)

	a.result.Verdict = a.report(found)
	a.result.Memory = a.memory
	return a.result
}

// identify fixes who the cluster is. What was once known outlasts the objects that told it.
func (a *assessment) identify() {
	m := a.memory
	m.Namespace, m.Name = a.view.Namespace, a.view.Name
	var provider, template string
	for _, root := range a.roots() {
		m.UID = cmp.Or(m.UID, root.UID)
		m.CreatedAt = earliest(m.CreatedAt, root.CreatedAt)
		provider = cmp.Or(root.Part.Provider, provider)
		template = cmp.Or(template, root.Part.Root.Template)
	}
	if a.deployment != nil {
		m.UID, m.K0rdent = a.deployment.UID, true
	}
	if m.UID == "" {
		m.UID = a.orphanUID()
		for _, part := range a.parts {
			provider = cmp.Or(provider, part.Part.Provider)
		}
	}
	if a.cluster == nil && m.Provider != unknownProvider {
		provider = cmp.Or(m.Provider, provider)
	}
	m.Provider = cmp.Or(provider, m.Provider, unknownProvider)
	m.Template = cmp.Or(template, m.Template)
	m.Region = cmp.Or(a.region(), m.Region)
}

const unknownProvider = "unknown"

// followCluster moves the cluster to its present phase.
func (a *assessment) followCluster(recovered bool) {
	m := a.memory
	switch {
	case a.facts.deleting:
		a.followDeletion()
		return
	case a.facts.frozen && !a.cold:
		return
	case recovered:
		a.recoverFirstReady()
	case !m.WasReady:
		a.followFirstProvisioning()
	}
	if m.WasReady {
		a.followSteadyState()
	}
}

// dueAt asks for another assessment at the given time, and reports whether that time is still to come.
func (a *assessment) dueAt(at time.Time) bool {
	if !at.After(a.now) {
		return false
	}
	a.result.Due = earliest(a.result.Due, at)
	return true
}

// End closes a cluster that is gone. seen says that it went now, rather than at an unknown time.
// last may be nil, if the cluster is only remembered.
func (j *Judge) End(last *verdict.Cluster, remembered *Memory, now time.Time, seen bool) Result {
	a := &assessment{judge: j, view: &View{}, now: now, memory: remembered.clone(), family: &family{}, continuous: seen}
	m := a.memory
	if m.Phase != verdict.Deleting {
		// Without finalizers an object goes at once, and shows no deletionTimestamp.
		a.endOpenOperations(a.witnessedNow())
	}
	a.endMissingGroups()
	deletion := a.operation(verdict.VerbDelete, verdict.OutcomeSucceeded, time.Time{}, a.witnessedNow())
	if m.Phase == verdict.Deleting {
		deletion.StartedAt, deletion.Seconds = m.Since, m.Pauses.seconds(m.Since, a.witnessedNow())
	}
	a.emit(deletion)
	a.enter(verdict.Deleted, a.witnessedNow())
	if !seen && m.Pauses.open() && remembered.Phase != verdict.Deleting {
		// A paused cluster that vanishes has most likely been moved.
		a.result.Operations = nil
	}

	gone := &verdict.Cluster{
		Namespace: m.Namespace, Name: m.Name, UID: m.UID, Source: m.source(), Provider: m.Provider, Region: m.Region,
		Template: m.Template, CreatedAt: m.CreatedAt, Progress: m.Percent, Moved: m.Moved, Pools: []verdict.Pool{},
		WasReady: m.WasReady, ReadyAt: m.ReadyAt, ReadySeconds: m.ReadySeconds,
		Phase: verdict.Deleted, PhaseSince: m.Since, Phases: m.Phases, GoneAt: now,
		Step: "Cluster deleted", Health: verdict.HealthDeleting, Attempt: a.attempt(),
	}
	if last != nil {
		gone.InstanceType, gone.KubernetesVersion = last.InstanceType, last.KubernetesVersion
	}
	a.result.Verdict = gone
	return a.result
}

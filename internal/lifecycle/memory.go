package lifecycle

import (
	"maps"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// Memory is what the objects forget about one cluster. Its JSON is stored in users' history files:
// add fields freely, but never rename one or change what it means.
type Memory struct {
	Namespace string    `json:"namespace"`
	Name      string    `json:"name"`
	UID       string    `json:"uid"`
	K0rdent   bool      `json:"k0rdent,omitempty"`
	Provider  string    `json:"provider"`
	Region    string    `json:"region,omitempty"`
	Template  string    `json:"template,omitempty"`
	CreatedAt time.Time `json:"createdAt,omitzero"`

	Course
	Phases  []verdict.PhaseEntry `json:"phases,omitempty"`
	Percent int                  `json:"percent,omitempty"`
	ReadyAt time.Time            `json:"readyAt,omitzero"`
	Pauses  Pauses               `json:"pauses,omitempty"`
	// ResumeStamp is the time on the Paused condition that Pauses already accounts for.
	ResumeStamp time.Time `json:"resumeStamp,omitzero"`
	Moved       bool      `json:"moved,omitempty"`
	Adopted     bool      `json:"adopted,omitempty"`
	TimedOut    bool      `json:"timedOut,omitempty"`
	// Misleading is true if the objects looked as if it had been Ready while it was seen not to have been.
	Misleading bool `json:"misleading,omitempty"`
	// Unfinished is set once first provisioning has ended short of Ready.
	Unfinished *Ending `json:"unfinished,omitempty"`
	// Generation is the ClusterDeployment's when the cluster was last Ready.
	Generation int64 `json:"generation,omitempty"`
	// Groups holds the control plane and the pools by UID.
	Groups map[string]*GroupMemory `json:"groups,omitempty"`
}

// Course is where a cluster or a group of nodes stands.
type Course struct {
	Phase        verdict.Phase `json:"phase,omitempty"`
	Since        time.Time     `json:"since,omitzero"`
	WasReady     bool          `json:"wasReady,omitempty"`
	ReadySeconds *float64      `json:"readySeconds,omitempty"`
	// Visited lists the phases entered since it was last Ready. Entering one again is no progress.
	Visited []verdict.Phase `json:"visited,omitempty"`
	// Change is the update under way.
	Change *Change `json:"change,omitempty"`
	// DoubtSince is when the objects began to disagree with the phase.
	DoubtSince time.Time `json:"doubtSince,omitzero"`

	ProgressAt time.Time `json:"progressAt,omitzero"`
	// Marks holds, for each step, the most objects that have passed it at once.
	Marks map[string]int `json:"marks,omitempty"`
	// Remaining counts what has yet to go: outdated machines, or the parts of what is being deleted.
	Remaining int `json:"remaining,omitempty"`
	// ErrorSince is when an error that needs a person first stood after the last progress.
	ErrorSince time.Time     `json:"errorSince,omitzero"`
	Stuck      bool          `json:"stuck,omitempty"`
	Cause      verdict.Cause `json:"cause,omitempty"`
}

// Change is an update under way.
type Change struct {
	Since time.Time `json:"since,omitzero"`
	// Timed is true if the start was witnessed rather than inferred.
	Timed bool `json:"timed,omitempty"`
}

// Ending is how first provisioning ended without reaching Ready.
type Ending struct {
	Outcome verdict.Outcome `json:"outcome"`
	Seconds *float64        `json:"seconds,omitempty"`
	Cause   verdict.Cause   `json:"cause,omitempty"`
}

// GroupMemory is what is remembered of a control plane or a pool.
type GroupMemory struct {
	Name string `json:"name"`
	Pool bool   `json:"pool,omitempty"`
	Course
	// StartedAt is when a pool's creation could begin.
	StartedAt time.Time `json:"startedAt,omitzero"`
	Desired   int       `json:"desired,omitempty"`
	Version   string    `json:"version,omitempty"`
	// Waiting is true while a pool's clock is stopped for the control plane, and ResumedAt is when it last restarted.
	Waiting   bool      `json:"waiting,omitempty"`
	ResumedAt time.Time `json:"resumedAt,omitzero"`
	// NodeSet is a digest of a MachinePool's nodeRefs.
	NodeSet uint32 `json:"nodeSet,omitempty"`
}

func (m *Memory) clone() *Memory {
	if m == nil {
		return &Memory{Groups: map[string]*GroupMemory{}}
	}
	copied := *m
	copied.Course = m.Course.clone()
	copied.Phases, copied.Pauses = slices.Clone(m.Phases), slices.Clone(m.Pauses)
	copied.Groups = make(map[string]*GroupMemory, len(m.Groups))
	for uid, group := range m.Groups {
		if group != nil {
			groupCopy := *group
			groupCopy.Course = group.clone()
			copied.Groups[uid] = &groupCopy
		}
	}
	return &copied
}

func (c *Course) clone() Course {
	copied := *c
	copied.Visited, copied.Marks = slices.Clone(c.Visited), maps.Clone(c.Marks)
	return copied
}

func (m *Memory) forgetStuck() {
	m.Stuck, m.TimedOut = false, false
	for _, group := range m.Groups {
		group.Stuck = false
	}
}

func (m *Memory) source() string {
	if m.K0rdent {
		return "k0rdent"
	}
	return "capi"
}

// move changes the phase. The first entry into a phase other than Failed is progress.
func (c *Course) move(phase verdict.Phase, since time.Time) {
	if phase != verdict.Failed && !slices.Contains(c.Visited, phase) {
		c.progress(since)
		c.Visited = append(c.Visited, phase)
	}
	if phase == verdict.Ready || phase == verdict.Deleting {
		c.Visited, c.Marks, c.Remaining, c.Stuck, c.ErrorSince = nil, nil, 0, false, time.Time{}
	}
	if phase == verdict.Ready {
		c.WasReady, c.Cause = true, ""
	}
	c.Phase, c.Since, c.DoubtSince = phase, since, time.Time{}
}

// progress notes a step forward, which clears a stall.
func (c *Course) progress(at time.Time) {
	if at.After(c.ProgressAt) {
		c.ProgressAt, c.Stuck, c.ErrorSince = at, false, time.Time{}
	}
}

// interruption is the outcome of an operation that a deletion cuts short.
func (c *Course) interruption() verdict.Outcome {
	if c.Stuck || c.Phase == verdict.Failed {
		return verdict.OutcomeFailed
	}
	return verdict.OutcomeAbandoned
}

package lifecycle

import (
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// maxPauses bounds the memory of a cluster that is paused again and again.
const maxPauses = 32

// Pause is time that counts toward no limit. To is zero while it lasts, and From is zero where its start is unknown.
type Pause struct {
	From time.Time `json:"from,omitzero"`
	To   time.Time `json:"to,omitzero"`
}

// Pauses is in time order.
type Pauses []Pause

func (ps Pauses) open() bool { return len(ps) > 0 && ps[len(ps)-1].To.IsZero() }

// seconds is the unpaused time between two moments. It is nil if either is unknown, or a pause between them is.
func (ps Pauses) seconds(from, to time.Time) *float64 {
	if from.IsZero() || to.IsZero() || to.Before(from) {
		return nil
	}
	active := to.Sub(from)
	for _, pause := range ps {
		end := earliest(pause.To, to)
		switch {
		case !pause.From.IsZero():
			active -= max(0, end.Sub(latest(pause.From, from)))
		// Status is frozen during a pause, so one that ended after a change of status began after it too.
		case end.After(from) && !laterBy(pause.To, to, 0):
			return nil
		}
	}
	return secondsOf(max(0, active))
}

// deadline is when limit runs out, counted from a moment. A pause of unknown length restarts the count.
func (ps Pauses) deadline(from time.Time, limit time.Duration) time.Time {
	deadline := from.Add(limit)
	for _, pause := range ps {
		switch {
		case !pause.To.After(from):
		case pause.From.IsZero():
			deadline = pause.To.Add(limit)
		case pause.From.Before(deadline):
			deadline = deadline.Add(pause.To.Sub(latest(pause.From, from)))
		}
	}
	return deadline
}

// followPauses keeps the list of pauses current. A dry run is one.
func (a *assessment) followPauses() {
	m := a.memory
	pausedAt, resumedAt := a.pauseStamps()
	switch {
	case a.facts.paused && !m.Pauses.open():
		m.Pauses = append(m.Pauses, Pause{From: a.pauseStart(pausedAt)})
		m.forgetStuck()
	case a.facts.paused:
	case m.Pauses.open():
		pause := &m.Pauses[len(m.Pauses)-1]
		if !resumedAt.After(pause.From) {
			resumedAt = time.Time{}
		}
		if pause.To = a.dated(resumedAt); pause.To.IsZero() {
			*pause = Pause{To: a.now}
		}
	case !a.continuous && laterBy(resumedAt, latest(m.CreatedAt, m.ResumeStamp), promptly):
		m.Pauses = append(m.Pauses, Pause{To: resumedAt})
	}
	m.ResumeStamp = latest(m.ResumeStamp, resumedAt)
	if len(m.Pauses) > maxPauses {
		m.Pauses = m.Pauses[1:]
		m.Pauses[0].From = time.Time{}
	}
}

func (a *assessment) pauseStart(stamp time.Time) time.Time {
	neverRan := a.facts.dryRun || a.deployment == nil && a.cluster != nil && a.cluster.Part.Phase == ""
	if a.cold && neverRan {
		return a.memory.CreatedAt
	}
	return a.dated(stamp)
}

// pauseStamps reads when the present pause began, and when the last one ended.
func (a *assessment) pauseStamps() (pausedAt, resumedAt time.Time) {
	for _, root := range a.roots() {
		paused := root.Part.Conditions.Get("Paused")
		pausedAt = earliest(pausedAt, paused.TrueSince())
		if paused.IsFalse() && (root == a.cluster || root.Generation > 1 || a.cluster == nil) {
			resumedAt = latest(resumedAt, paused.Since)
		}
	}
	// An edited ClusterDeployment that long preceded its Cluster may have been a dry run.
	if a.cold && a.deployment != nil && a.deployment.Generation > 1 {
		if started := a.deploymentStartedAt(); laterBy(started, a.deployment.CreatedAt, promptly) {
			resumedAt = latest(resumedAt, started)
		}
	}
	return a.past(pausedAt), a.past(resumedAt)
}

func (a *assessment) deploymentStartedAt() time.Time {
	if a.cluster != nil {
		return a.cluster.CreatedAt
	}
	if release := a.deployment.Part.Conditions.Get("HelmReleaseReady"); release != nil {
		return release.Since
	}
	return time.Time{}
}

// attempt describes first provisioning for the SLO, or gives nil if it does not count.
func (a *assessment) attempt() *verdict.Attempt {
	m := a.memory
	if m.Moved || m.Adopted || a.facts.dryRun || a.view.Blind {
		return nil
	}
	attempt, until := &verdict.Attempt{}, a.now
	switch {
	case m.WasReady:
		attempt.Outcome, attempt.Seconds, until = verdict.OutcomeSucceeded, m.ReadySeconds, m.ReadyAt
	case m.Unfinished != nil:
		attempt.Outcome, attempt.Seconds, attempt.Cause = m.Unfinished.Outcome, m.Unfinished.Seconds, m.Unfinished.Cause
	case m.Phase == verdict.Deleting || m.Phase == verdict.Deleted:
		return nil
	case m.Pauses.open():
		until = m.Pauses[len(m.Pauses)-1].From
		attempt.Seconds, attempt.Cause = m.Pauses.seconds(m.CreatedAt, until), m.Cause
	default:
		attempt.Cause = m.Cause
	}
	until = latest(until, m.CreatedAt)
	active := m.Pauses.seconds(a.past(m.CreatedAt), until)
	running := attempt.Outcome == "" && !m.Pauses.open()
	if active == nil || !running && attempt.Seconds == nil {
		return nil
	}
	attempt.StartedAt = until.Add(-time.Duration(*active * float64(time.Second))).Round(time.Second).UTC()
	return attempt
}

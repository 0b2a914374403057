package lifecycle

import (
	"cmp"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// judgeStalls decides what is stuck and whether the cluster has timed out.
func (a *assessment) judgeStalls(found finding) {
	m := a.memory
	if a.facts.paused {
		m.forgetStuck()
		return
	}
	groupStuck, held, moving := false, false, false
	for _, g := range a.groups {
		a.judgeGroupStall(g)
		groupStuck = groupStuck || g.memory.Stuck
		if !g.whole() {
			held, moving = held || g.held(), moving || !g.held()
		}
	}
	if held && !moving && !a.facts.deleting && !a.facts.unreachable {
		m.Stuck = false
	} else {
		a.judgeStall(&m.Course, found, time.Time{})
	}
	a.stuck = m.Stuck || groupStuck && m.Phase != verdict.Failed && m.Phase != verdict.Ready

	_, _, timeout := a.judge.Limits.For(m.Provider, m.Phase)
	counts := !m.WasReady && !a.facts.deleting && !m.Moved && !a.past(m.CreatedAt).IsZero() && (m.TimedOut || !a.view.Blind)
	m.TimedOut = counts && !a.dueAt(m.Pauses.deadline(m.CreatedAt, timeout))
}

// judgeGroupStall stops a group's clock while it waits for the control plane, or is judged only as part of the whole.
func (a *assessment) judgeGroupStall(g *nodeGroup) {
	f, memory := &a.facts, g.memory
	switch {
	case g.deleting() && g.isPool() && !g.held():
		a.judgeStall(&memory.Course, g.finding, time.Time{})
	case a.cluster == nil, g.held(), f.deleting, !g.isPool() && !a.memory.WasReady:
		memory.Stuck = false
	case !f.controlPlane.reached || f.unreachable:
		memory.Waiting = !memory.StartedAt.IsZero() || memory.WasReady
	default:
		if memory.Waiting {
			memory.Waiting, memory.ResumedAt = false, a.dated(f.controlPlane.at)
		}
		a.judgeStall(&memory.Course, g.finding, memory.ResumedAt)
	}
}

// judgeStall marks a course stuck once its limit has run out. Only progress clears the mark.
func (a *assessment) judgeStall(c *Course, found finding, notBefore time.Time) {
	limit, errorLimit, _ := a.judge.Limits.For(a.memory.Provider, c.Phase)
	if limit == 0 {
		c.Stuck = false
		return
	}
	if c.ProgressAt.IsZero() {
		// Nothing dates the stall, so it is timed from first sight.
		c.ProgressAt = a.wholeSeconds()
	}
	deadline := a.memory.Pauses.deadline(latest(c.ProgressAt, notBefore), limit)
	if found.stands {
		// Retries rewrite an error's own time, so one that was not seen to begin is as old as the stall.
		c.ErrorSince = cmp.Or(c.ErrorSince, a.lastDatedProgress, latest(c.ProgressAt, a.errorBegan(found)))
		deadline = earliest(deadline, a.memory.Pauses.deadline(c.ErrorSince, errorLimit))
	}
	c.Stuck = c.Stuck || !a.dueAt(deadline) && !a.view.Stale
}

func (a *assessment) errorBegan(found finding) time.Time {
	if !a.continuous {
		return time.Time{}
	}
	return earliest(a.past(found.since), a.witnessedNow())
}

package lifecycle

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/cause"
	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// recurrence is how recently a repeated Event must have been seen for its error to stand.
const recurrence = 10 * time.Minute

// weight ranks findings: the heaviest explains a stall best.
type weight uint8

const (
	// waiting is an object that is merely not ready.
	waiting weight = iota
	// inferred is a cause that follows from where things stopped, with no error to show.
	inferred
	// unexplained is an error that no rule matches.
	unexplained
	explained
	// decisive is an explained error that needs a person.
	decisive
)

// finding is what holds one object up. Its chain ends at the blocker, and is empty if nothing was found.
type finding struct {
	chain  []verdict.Link
	weight weight
	cause  verdict.Cause
	advice string
	// stands is true while an error that needs a person is current. since is when it began, at the latest.
	stands bool
	since  time.Time
}

func (f finding) found() bool { return len(f.chain) > 0 }

// heavier returns the weightier finding, or the first of two equals.
func heavier(first, second finding) finding {
	if !first.found() || second.weight > first.weight {
		return second
	}
	if second.cause == first.cause && second.stands && !first.stands {
		first.stands, first.since = true, second.since
	}
	return first
}

// under puts a finding below the object that waits for it.
func (f finding) under(o *object.Object) finding {
	if o != nil && f.found() && (f.chain[0].Kind != o.Kind || f.chain[0].Name != o.Name) {
		f.chain = slices.Insert(slices.Clone(f.chain), 0, verdict.Link{Kind: o.Kind, Name: o.Name})
	}
	return f
}

// because gives a finding a cause, unless it has a better one.
func (f finding) because(c verdict.Cause, w weight) finding {
	if f.weight < w {
		f.cause, f.weight, f.advice = c, w, ""
	}
	return f
}

func findingAt(o *object.Object, reason, message string) finding {
	return finding{chain: []verdict.Link{{Kind: o.Kind, Name: o.Name, Reason: reason, Message: message}}}
}

// clue is one failing condition, failure field or Warning Event.
type clue struct {
	condition, reason, message string
	since                      time.Time
	isError, current           bool
}

// weigh classifies a clue about o.
func (j *Judge) weigh(o *object.Object, c clue, deleting bool, names ...string) finding {
	f := findingAt(o, c.reason, c.message)
	class, ok := j.Classifier.Classify(cause.Evidence{
		Kind: o.Kind, Condition: c.condition, Reason: c.reason, Message: c.message, Deleting: deleting,
		Names: append([]string{o.Name, o.Namespace}, names...),
	})
	switch {
	case ok && class.Cause.NeedsPerson():
		f.weight, f.stands, f.since = decisive, c.current, c.since
	case ok:
		f.weight = explained
	case c.isError:
		f.weight = unexplained
	}
	f.cause, f.advice = class.Cause, class.Advice
	return f
}

// eventClues turns the Warnings seen since a moment into clues, the newest first.
func eventClues(events []*object.Event, since, now time.Time) []clue {
	events = slices.SortedFunc(slices.Values(events), func(x, y *object.Event) int {
		return cmp.Or(y.LastSeen.Compare(x.LastSeen), cmp.Compare(x.UID, y.UID))
	})
	var clues []clue
	for _, event := range events {
		if !event.Warning || event.LastSeen.Before(since) {
			continue
		}
		// A request ID in the message makes each repeat an Event of its own.
		count, first := 0, event.FirstSeen
		for _, other := range events {
			if other.Warning && other.Reason == event.Reason && !other.LastSeen.Before(since) {
				count, first = count+other.Count, earliest(first, other.FirstSeen)
			}
		}
		text := strings.ToLower(event.Reason + event.Message)
		clues = append(clues, clue{
			reason: event.Reason, message: event.Message, since: first,
			isError: strings.Contains(text, "fail") || strings.Contains(text, "error"),
			current: count > 1 && now.Sub(event.LastSeen) <= recurrence,
		})
	}
	return clues
}

// ownFinding weighs what one object says of itself. Events count until the object progresses, or floor if that is later.
func (a *assessment) ownFinding(o *object.Object, floor time.Time) finding {
	deleting := o.Deleting() || a.facts.deleting
	best := finding{}
	for _, c := range slices.Concat(a.statusClues(o), eventClues(a.view.Warnings[o.UID], latest(floor, progressedAt(o), o.DeletedAt), a.now)) {
		f := a.judge.weigh(o, c, deleting, a.view.Name)
		// The workload cluster is expected to be out of reach before it is up and while it goes.
		expected := f.cause == verdict.CauseConnectivity && !a.facts.unreachableNow(a.memory) && (o.Group == object.GroupCAPI || a.isMachineBacked(o))
		// What kept an object from coming up does not keep it from going.
		outdated := o.Deleting() && c.condition != "" && c.since.Before(o.DeletedAt) && !strings.Contains(c.reason, "Delet") && f.cause != verdict.CauseCredentials
		if !expected && !outdated {
			best = heavier(best, f)
		}
	}
	if !best.found() {
		return findingAt(o, "", "")
	}
	return best
}

// unreachableNow is true only where a lost connection is news.
func (f *facts) unreachableNow(m *Memory) bool {
	return !f.deleting && (m.WasReady || f.controlPlane.reached)
}

func (a *assessment) isMachineBacked(o *object.Object) bool {
	return o == a.controlPlane && len(a.groups[0].machines) > 0
}

// statusClues lists an object's failure field and failing conditions, the most specific first.
func (a *assessment) statusClues(o *object.Object) []clue {
	var clues, general []clue
	if failure := a.ownFailure(o); failure != "" {
		clues = append(clues, clue{reason: o.Part.FailureReason, message: failure, isError: true, current: true})
	}
	for i := range o.Part.Conditions {
		condition := &o.Part.Conditions[i]
		blocked := condition.Polarity == object.Activity && condition.IsTrue() && strings.Contains(condition.Message, "blocked")
		if !condition.Failing() && !blocked {
			continue
		}
		c := clue{condition.Type, condition.Reason, condition.Message, condition.Since, reportsError(condition), true}
		if condition.Type == conditionReady || condition.Type == conditionAvailable || condition.Message == "" && !c.isError || condition.Status == object.Unknown {
			general = append(general, c)
		} else {
			clues = append(clues, c)
		}
	}
	return append(clues, general...)
}

// reportsError tells an error from a wait. Severity does not: providers mark ordinary waits as warnings.
func reportsError(condition *object.Condition) bool {
	if condition.Status == object.Unknown || condition.Type == conditionProbe || strings.HasPrefix(condition.Message, "Waiting") {
		return false
	}
	reason := strings.ToLower(condition.Reason)
	return condition.Polarity == object.Alarm || slices.ContainsFunc(
		[]string{"fail", "error", "invalid", "terminated", "stopped", "unauthorized", "unreachable", "notfound"},
		func(word string) bool { return strings.Contains(reason, word) },
	)
}

// progressedAt is the last time that a readiness condition of o turned True.
func progressedAt(o *object.Object) time.Time {
	var at time.Time
	for i := range o.Part.Conditions {
		if condition := &o.Part.Conditions[i]; condition.Polarity == object.Readiness && !isVacuous(condition) {
			at = latest(at, condition.TrueSince())
		}
	}
	return at
}

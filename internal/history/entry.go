package history

import (
	"cmp"
	"encoding/binary"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// shelf holds one operation of one kind. Shelves are bounded and read apart, so that
// an autoscaler's many updates neither evict creates nor slow a search for them.
type shelf struct {
	kind verdict.Kind
	verb verdict.Verb
}

func verbs() []verdict.Verb {
	return []verdict.Verb{verdict.VerbCreate, verdict.VerbUpdate, verdict.VerbDelete}
}

func shelves() []shelf {
	var all []shelf
	for _, kind := range []verdict.Kind{verdict.KindCluster, verdict.KindPool} {
		for _, verb := range verbs() {
			all = append(all, shelf{kind, verb})
		}
	}
	return all
}

// entry is a kept operation. It is never modified.
type entry struct {
	verdict.Operation
	// position sorts entries by time, and is unique within a kind.
	position string
}

// newEntry dates an operation by its start, else its end, else the time that it was reported.
func newEntry(op verdict.Operation, reported time.Time) *entry {
	op.Witnessed = false
	op.StartedAt, op.EndedAt = op.StartedAt.UTC(), op.EndedAt.UTC()
	at := cmp.Or(op.StartedAt, op.EndedAt, reported)
	return &entry{Operation: op, position: timeKey(at) + string(op.Verb) + "/" + op.UID}
}

func (e *entry) shelf() shelf { return shelf{e.Kind, e.Verb} }

// expired reports whether the whole operation lies before the cutoff.
func (e *entry) expired(cutoff time.Time) bool {
	return e.position < timeKey(cutoff) && e.EndedAt.Before(cutoff)
}

const timeKeyLength = 8

// timeKey encodes a time, to the millisecond, so that byte order is time order.
func timeKey(t time.Time) string {
	return string(binary.BigEndian.AppendUint64(nil, uint64(max(t.UnixMilli(), 0))))
}

// startTolerance is how far two accounts of one update may differ when their lengths cannot be compared.
const startTolerance = 10 * time.Second

// sameOperation reports whether two entries of one shelf and UID tell of the same operation.
// An object is created and deleted once, and its updates never run side by side.
func sameOperation(a, b *entry) bool {
	switch {
	case a.Verb != verdict.VerbUpdate, a.position == b.position:
		return true
	case a.StartedAt.IsZero() || b.StartedAt.IsZero():
		return !a.EndedAt.IsZero() && a.EndedAt.Sub(b.EndedAt).Abs() <= startTolerance
	case a.EndedAt.IsZero() || b.EndedAt.IsZero():
		return a.StartedAt.Sub(b.StartedAt).Abs() <= startTolerance
	}
	// Objects round their times to seconds, so consecutive updates can seem to overlap a little.
	shorter := min(a.EndedAt.Sub(a.StartedAt), b.EndedAt.Sub(b.StartedAt))
	overlap := min(a.EndedAt.Sub(b.StartedAt), b.EndedAt.Sub(a.StartedAt), shorter)
	return overlap > shorter/2
}

// improves reports whether a later account of an operation should replace the kept one.
// The first account was closest to the facts, so it gives way only where it did not know.
func improves(later, kept *entry) bool {
	switch {
	case kept.Seconds != nil && later.Seconds == nil:
		return false
	case kept.Outcome == verdict.OutcomeUnknown && later.Outcome != verdict.OutcomeUnknown:
		return true
	default:
		return kept.Outcome == later.Outcome && kept.Seconds == nil && later.Seconds != nil
	}
}

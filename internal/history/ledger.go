package history

import (
	"slices"
	"strings"
	"time"
)

// ledger keeps entries in memory: all of them without a file, else those not yet written.
type ledger struct {
	// limit bounds each shelf. The oldest entries go first.
	limit   int
	ordered map[shelf][]*entry
	byUID   map[string][]*entry
}

func newLedger(limit int) *ledger {
	return &ledger{limit: limit, ordered: map[shelf][]*entry{}, byUID: map[string][]*entry{}}
}

func (l *ledger) add(e *entry) {
	for _, kept := range l.byUID[e.UID] {
		if kept.shelf() == e.shelf() && sameOperation(kept, e) {
			if !improves(e, kept) {
				return
			}
			l.remove(kept)
			break
		}
	}
	at, _ := l.find(e)
	entries := slices.Insert(l.ordered[e.shelf()], at, e)
	l.ordered[e.shelf()] = entries
	l.byUID[e.UID] = append(l.byUID[e.UID], e)
	if len(entries) > l.limit {
		l.remove(entries[0])
	}
}

func (l *ledger) find(e *entry) (int, bool) {
	return slices.BinarySearchFunc(l.ordered[e.shelf()], e, byPosition)
}

func byPosition(a, b *entry) int { return strings.Compare(a.position, b.position) }

// remove drops this very entry, and leaves one that has since replaced it.
func (l *ledger) remove(e *entry) {
	entries := l.ordered[e.shelf()]
	at, found := l.find(e)
	if !found || entries[at] != e {
		return
	}
	if at == 0 {
		entries[0] = nil
		l.ordered[e.shelf()] = entries[1:]
	} else {
		l.ordered[e.shelf()] = slices.Delete(entries, at, at+1)
	}
	l.byUID[e.UID] = slices.DeleteFunc(l.byUID[e.UID], func(other *entry) bool { return other == e })
	if len(l.byUID[e.UID]) == 0 {
		delete(l.byUID, e.UID)
	}
}

func (l *ledger) prune(cutoff time.Time) {
	for _, e := range l.snapshot(shelves()) {
		if e.expired(cutoff) {
			l.remove(e)
		}
	}
}

// snapshot lists the entries of some shelves, each shelf oldest first.
func (l *ledger) snapshot(of []shelf) []*entry {
	var entries []*entry
	for _, s := range of {
		entries = append(entries, l.ordered[s]...)
	}
	return entries
}

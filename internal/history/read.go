package history

import (
	"cmp"
	"math"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

const unlimited = math.MaxInt

// Query returns one page of attempts. Pages neither skip nor repeat an attempt when others are added meanwhile.
func (s *Store) Query(q Query) (Page, error) {
	limit := cmp.Or(q.Limit, DefaultLimit)
	var found []*entry
	if err := s.visit(q, limit+1, func(e *entry) { found = append(found, e) }); err != nil {
		return Page{}, err
	}
	slices.SortFunc(found, func(a, b *entry) int { return byPosition(b, a) })
	var page Page
	if len(found) > limit {
		found = found[:limit]
		page.Next = cursorAt(found[limit-1])
	}
	page.Attempts = make([]verdict.Operation, len(found))
	for i, e := range found {
		page.Attempts[i] = e.Operation
	}
	return page, nil
}

// visit gives each selected entry once, in no order. It may leave out all but the newest limit.
func (s *Store) visit(q Query, limit int, each func(*entry)) error {
	if err := q.Validate(); err != nil {
		return err
	}
	sel := selection{Query: q, from: timeKey(q.Since)}
	sel.below, _ = q.upperBound()

	// Memory is read before the file: an entry being written is then seen twice, which read handles, and never missed.
	s.mu.Lock()
	sel.cutoff = s.cutoff()
	inMemory := map[shelf][]*entry{}
	for _, on := range sel.shelves() {
		inMemory[on] = s.ledger.snapshot([]shelf{on})
	}
	s.mu.Unlock()

	readAll := func(tx *bolt.Tx) error {
		for on, entries := range inMemory {
			r := reader{selection: sel, limit: limit, each: each}
			if tx != nil && formatted(tx) {
				r.tx = tx
			}
			if err := r.read(on, entries); err != nil {
				return err
			}
		}
		return nil
	}
	if f := s.file.Load(); f != nil {
		return s.named(f.view(readAll))
	}
	return readAll(nil)
}

// reader reads one shelf, from memory and from the file if tx is set.
type reader struct {
	selection
	tx    *bolt.Tx
	limit int
	each  func(*entry)
}

func (r reader) read(on shelf, inMemory []*entry) error {
	superseded := map[string]bool{}
	offer := r.newOffer()
	for _, e := range slices.Backward(inMemory) {
		if r.tx != nil {
			kept, err := findSame(r.tx, e)
			if err != nil {
				return err
			}
			if kept != nil && !improves(e, kept) {
				continue
			}
			if kept != nil {
				superseded[kept.position] = true
			}
		}
		if !offer(e) {
			break
		}
	}
	if r.tx == nil {
		return nil
	}
	offer = r.newOffer()
	return walk(r.tx, on, r.selection, func(e *entry) bool { return superseded[e.position] || offer(e) })
}

// newOffer returns a function that passes matching entries on, and reports whether more are wanted.
func (r reader) newOffer() func(*entry) bool {
	taken := 0
	return func(e *entry) bool {
		if r.matches(e) {
			r.each(e)
			taken++
		}
		return taken < r.limit
	}
}

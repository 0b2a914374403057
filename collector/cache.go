package collector

import "log/slog"

// identity is what tells one object's series from another's: namespace, name and, for some, UID.
type identity [3]string

func identify(namespace, name, uid string) identity {
	return identity{labelValue(namespace), labelValue(name), labelValue(uid)}
}

// cache keeps the series of each verdict for as long as that verdict is published.
// A published verdict is never modified, so its address is a sufficient key.
type cache[V any] struct {
	logger *slog.Logger
	// render adds the series of a verdict to the builder.
	render func(*builder, *V) identity
	// urgent picks the verdict to keep among several with one identity. Otherwise the first is kept.
	urgent func(*V) bool

	entries map[*V]*entry
	places  map[identity]int
	round   uint64
}

type entry struct {
	identity identity
	series   []series
	urgent   bool
	round    uint64
}

func newCache[V any](logger *slog.Logger, render func(*builder, *V) identity, urgent func(*V) bool) *cache[V] {
	return &cache[V]{logger: logger, render: render, urgent: urgent, entries: map[*V]*entry{}, places: map[identity]int{}}
}

// collect appends the series of each verdict to groups, and forgets all other verdicts.
// Nothing downstream checks for duplicate series, so this does.
func (c *cache[V]) collect(groups [][]series, b *builder, verdicts []*V) [][]series {
	c.round++
	clear(c.places)
	kept := make([]*entry, 0, len(verdicts))
	for _, verdict := range verdicts {
		current, known := c.entries[verdict]
		if !known {
			current = &entry{identity: c.render(b, verdict), urgent: c.urgent(verdict)}
			current.series = b.take()
			c.entries[verdict] = current
		}
		current.round = c.round
		place, taken := c.places[current.identity]
		if !taken {
			c.places[current.identity] = len(kept)
			kept = append(kept, current)
			continue
		}
		if current.urgent && !kept[place].urgent {
			kept[place] = current
		}
		if !known {
			c.logger.Warn("Two objects have the same labels; only one is exported", "namespace", current.identity[0], "name", current.identity[1])
		}
	}
	for verdict, old := range c.entries {
		if old.round != c.round {
			delete(c.entries, verdict)
		}
	}
	for _, current := range kept {
		groups = append(groups, current.series)
	}
	return groups
}

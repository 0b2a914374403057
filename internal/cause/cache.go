package cause

import (
	"hash/maphash"
	"sync"
)

const maxCached = 8192

// cache remembers which rule matches a piece of evidence, or that none does. A cluster is judged
// again at every change, and nearly all of its evidence is then the same as before.
type cache struct {
	seed  maphash.Seed
	mu    sync.Mutex
	rules map[uint64]*compiledRule
}

func newCache() *cache { return &cache{seed: maphash.MakeSeed(), rules: map[uint64]*compiledRule{}} }

func (c *cache) hash(e *Evidence) uint64 {
	type key struct {
		kind, condition, reason, message string
		deleting                         bool
		names                            uint64
	}
	k := key{e.Kind, e.Condition, e.Reason, e.Message, e.Deleting, 0}
	for _, name := range e.Names {
		k.names += maphash.String(c.seed, name)
	}
	return maphash.Comparable(c.seed, k)
}

func (c *cache) get(e Evidence, match func(*Evidence) *compiledRule) *compiledRule {
	hash := c.hash(&e)
	c.mu.Lock()
	rule, found := c.rules[hash]
	c.mu.Unlock()
	if found {
		return rule
	}
	// Only this copy escapes to the heap, so a hit allocates nothing.
	evidence := e
	rule = match(&evidence)
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.rules) >= maxCached {
		clear(c.rules)
	}
	c.rules[hash] = rule
	return rule
}

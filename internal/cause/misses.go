package cause

import (
	"hash/maphash"
	"sync"
)

const maxMisses = 8192

// missCache remembers evidence that no rule matches. Nearly all evidence is the same few routine
// waits, and a miss is the costliest answer because it tries every rule.
type missCache struct {
	seed   maphash.Seed
	mu     sync.Mutex
	hashes map[uint64]struct{}
}

func newMissCache() *missCache {
	return &missCache{seed: maphash.MakeSeed(), hashes: map[uint64]struct{}{}}
}

func (c *missCache) hash(e *Evidence) uint64 {
	type key struct {
		kind, condition, reason, message string
		deleting                         bool
	}
	return maphash.Comparable(c.seed, key{e.Kind, e.Condition, e.Reason, e.Message, e.Deleting})
}

func (c *missCache) has(e *Evidence) bool {
	hash := c.hash(e)
	c.mu.Lock()
	defer c.mu.Unlock()
	_, found := c.hashes[hash]
	return found
}

func (c *missCache) add(e *Evidence) {
	hash := c.hash(e)
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.hashes) >= maxMisses {
		clear(c.hashes)
	}
	c.hashes[hash] = struct{}{}
}

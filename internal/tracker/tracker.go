// Package tracker groups objects by cluster, remembers by UID, and reassesses only what changed or fell due.
// It has no clock: its source tells it the time.
package tracker

import (
	"cmp"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/cost"
	"github.com/provisioning-exporter/provisioning-exporter/internal/lifecycle"
	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/source"
	"github.com/provisioning-exporter/provisioning-exporter/internal/system"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict/times"
	"github.com/provisioning-exporter/provisioning-exporter/internal/volume"
)

// Rules is all that verdicts are made by.
type Rules struct {
	Systems *system.Systems
	Limits  lifecycle.Limits
	Labels  LabelRules
	Volumes volume.Judge
	// OmitMessages keeps controllers' messages out of the Store.
	OmitMessages bool
	// Prices is nil if the user gave none.
	Prices *cost.Prices
}

// Options configures a Tracker. Only Rules is required.
type Options struct {
	Rules     Rules
	Logger    *slog.Logger
	Observers []Observer
	Store     Store
	// Wait replaces the rule for how long a change that can alter no phase may wait, in a cluster of so many Machines.
	Wait func(machines int) time.Duration
}

// Tracker is a source.Sink that keeps a verdict on every cluster and claim.
type Tracker struct {
	logger    *slog.Logger
	observers []Observer
	store     Store
	packer    *object.Packer
	wait      func(machines int) time.Duration

	mu    sync.RWMutex
	rules Rules
	now   time.Time
	// complete is set by Synced, and syncedAt by the Advance that first judges the complete view.
	complete bool
	syncedAt time.Time
	gap      gap

	index    index
	watches  watches
	inbox    inbox
	timers   timers
	clusters map[key]*cluster
	// listed holds the clusters that have a verdict, in order.
	listed   []*cluster
	departed []*verdict.Cluster
	recalled map[string]storedState
	claims   claims

	dirty map[*cluster]struct{}
	// postponed holds the clusters whose backlog has grown since the last Advance.
	postponed map[*cluster]struct{}
	// going holds objects that were deleted. Their last state is judged before they are removed.
	going     []*entry
	malformed map[string]int
}

var _ source.Sink = (*Tracker)(nil)

// New returns an empty Tracker that remembers what the store holds.
func New(options Options) *Tracker {
	t := &Tracker{
		rules: options.Rules, observers: options.Observers, store: options.Store, packer: object.NewPacker(),
		logger: cmp.Or(options.Logger, slog.New(slog.DiscardHandler)),
		index:  newIndex(), watches: watches{scopes: map[source.Scope]*watch{}}, inbox: newInbox(), claims: newClaims(),
		clusters: map[key]*cluster{}, dirty: map[*cluster]struct{}{}, postponed: map[*cluster]struct{}{}, malformed: map[string]int{},
		wait: options.Wait,
	}
	if t.wait == nil {
		t.wait = defaultWait
	}
	t.recall()
	return t
}

// SetRules applies new rules to everything at the next Advance. What is stuck stays so, unless its limit or Systems changes.
func (t *Tracker) SetRules(rules Rules) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.clusters {
		switch {
		case c.state == nil:
		case rules.Systems != t.rules.Systems:
			c.state = c.state.WithoutStalls()
		default:
			c.state = c.state.AcrossLimits(t.limitsOf(c), withSelected(rules.Limits, c.selected))
		}
	}
	t.rules = rules
	for i, gone := range t.departed {
		t.departed[i] = t.relabelled(gone)
	}
	t.touchAll()
}

// Put implements source.Sink.
func (t *Tracker) Put(o *object.Object) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.put(o, false)
}

// Delete implements source.Sink.
func (t *Tracker) Delete(o *object.Object) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e := t.index.byUID[o.UID]
	// An Event's expiry is no recovery.
	if e == nil || o.Role == object.RoleEvent {
		return
	}
	if o.Role.IsRoot() || o.Role.IsPool() || o.Role == object.RoleClaim {
		t.put(o, false)
		// Its last state may be no news, but its end cannot wait.
		t.touch(e, false)
		e.going, t.going = true, append(t.going, e)
	} else {
		t.remove(e, true)
	}
}

// Replace implements source.Sink.
func (t *Tracker) Replace(scope source.Scope, objects []object.Packed) {
	t.mu.Lock()
	defer t.mu.Unlock()
	kept := make(map[string]bool, len(objects))
	for _, packed := range objects {
		// The index's keys are then parts of the packed form, and take no room of their own.
		o := packed.Unpack()
		t.put(o, true)
		kept[o.UID] = true
		// So many come at once that they must not all wait unpacked.
		if e := t.index.byUID[o.UID]; e != nil && e.unpacked == o {
			e.packed, e.unpacked = packed, nil
		}
	}
	if scope.Kind != "Event" {
		t.sweep(scope, kept)
	}
}

func (t *Tracker) sweep(scope source.Scope, kept map[string]bool) {
	for uid, e := range t.index.byUID {
		if scope.Includes(e.scope()) && !kept[uid] {
			t.remove(e, e.going)
		}
	}
}

// Synced implements source.Sink.
func (t *Tracker) Synced() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.complete = true
	for _, c := range t.clusters {
		if c.backlog != nil && c.backlog.waiting {
			t.dirty[c] = struct{}{}
		}
	}
}

// Advance implements source.Sink.
func (t *Tracker) Advance(now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if !t.gap.open && !t.syncedAt.IsZero() {
		now = times.Latest(now, t.now)
	}
	if !t.complete {
		t.now = now
		return
	}
	if t.gap.open {
		t.resume()
	}
	// A recording leaps over quiet times. What fell due in one is judged at the time it fell due.
	for subject, due := t.timers.next(now); subject != nil; subject, due = t.timers.next(now) {
		t.now = times.Latest(t.now, due)
		subject.fallDue(t)
	}
	t.now = now
	t.reviewWatches()
	t.attachEvents()
	t.dateBacklogs()
	t.settle()
	for _, e := range t.going {
		if e.going && t.index.byUID[e.object().UID] == e {
			t.remove(e, true)
		}
	}
	t.going = nil
	t.settle()
	t.closeVanished()
	t.watches.changed = false
	t.announceEvents()
	t.gap = gap{}
	if t.syncedAt.IsZero() {
		t.syncedAt = now
	}
	t.expireDeparted()
	for _, observer := range t.observers {
		if observer.Tick != nil {
			observer.Tick(now)
		}
	}
}

// createdSinceSync reports whether an object was created after the first view, so that its whole life has been watched.
func (t *Tracker) createdSinceSync(createdAt time.Time) bool {
	// Objects are dated to the second, by another clock.
	const slack = 5 * time.Second
	return !t.syncedAt.IsZero() && createdAt.After(t.syncedAt.Add(-slack))
}

// settle judges what changed, in a fixed order.
func (t *Tracker) settle() {
	if len(t.dirty) > 0 {
		batch := slices.SortedFunc(maps.Keys(t.dirty), func(x, y *cluster) int { return x.key.compare(y.key) })
		t.dirty = map[*cluster]struct{}{}
		for _, c := range batch {
			t.assess(c)
		}
	}
	t.settleClaims()
}

func (t *Tracker) touchAll() {
	for _, c := range t.clusters {
		t.dirty[c] = struct{}{}
	}
	t.touchUnboundClaims()
}

// put stores one version of an object. listed says that it comes from a list, so changes before it were missed.
func (t *Tracker) put(o *object.Object, listed bool) {
	e := t.index.byUID[o.UID]
	switch {
	case o.Problem != "":
		t.skip(o, e)
		return
	case o.Role == object.RoleEvent:
		t.inbox.add(o.Event, listed || !t.complete && t.syncedAt.IsZero())
		return
	}
	if namesake := t.index.named(nameOf(o)); namesake != nil && namesake != e {
		// A cluster or claim under a known name means that the old one's end was missed.
		t.remove(namesake, namesake.going || !listed && o.Part != nil && o.Part.Root == nil)
	}
	var before *object.Object
	if e == nil {
		e = &entry{}
	} else {
		before = e.object()
	}
	postponed := !listed && t.postpone(e, before, o)
	if before != nil {
		if !postponed {
			t.touch(e, listed)
		}
		t.index.unlink(e)
	}
	e.packed, e.unpacked, e.malformed, e.going = object.Packed{}, o, false, false
	if t.index.link(e); postponed {
		return
	}
	t.touch(e, listed)
	if !listed {
		t.noteLateness(e, before)
	}
}

// skip counts and logs a malformed object once, and leaves its last good version in place.
func (t *Tracker) skip(o *object.Object, e *entry) {
	if e != nil && e.malformed {
		return
	}
	t.malformed[o.String()]++
	t.logger.Warn("Skipping a malformed object", "kind", o.String(), "namespace", o.Namespace, "name", o.Name, "problem", o.Problem)
	if o.Role == object.RoleEvent {
		return
	}
	if e == nil {
		// An entry with no role joins no cluster, and only remembers that the object was reported.
		e = &entry{unpacked: &object.Object{GroupKind: o.GroupKind, Namespace: o.Namespace, Name: o.Name, UID: o.UID}}
		t.index.byUID[o.UID] = e
	}
	e.malformed = true
}

func (t *Tracker) remove(e *entry, seen bool) {
	if !seen || !t.postpone(e, e.object(), nil) {
		t.touch(e, !seen)
	}
	t.index.unlink(e)
	t.inbox.addTombstone(e, t.now)
	if e.claim != nil {
		t.endClaim(e, seen && !t.watches.catchingUp(e.object()))
	}
}

// touch marks all that depends on an object for reassessment.
func (t *Tracker) touch(e *entry, missed bool) {
	missed = missed || t.watches.catchingUp(e.object())
	switch o := e.object(); {
	case o.Part != nil:
		for _, k := range t.index.clustersOf(e) {
			c := t.clusters[k]
			if c == nil {
				c = newCluster(k)
				t.clusters[k] = c
			}
			if t.dirty[c] = struct{}{}; c.backlog != nil {
				c.backlog.changedAt = time.Time{}
			}
			if missed {
				c.noteGap()
			}
		}
	case o.Claim != nil:
		t.touchClaim(e, missed)
	case o.Class != nil, o.Pod != nil:
		t.touchUnboundClaims()
	}
}

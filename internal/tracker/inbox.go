package tracker

import (
	"cmp"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

const (
	// maxEventDelay is how long an Event may come before its object, or after it has gone.
	maxEventDelay = 2 * time.Minute
	// maxWaiting bounds the Events that wait for their object, and maxUnread those that wait for the first view.
	maxWaiting = 5000
	maxUnread  = 200_000
	// maxEventsPerObject bounds what is kept as evidence.
	maxEventsPerObject = 8
)

type arrival struct {
	event    *object.Event
	at       time.Time
	listed   bool
	attached bool
}

// tombstone lets a late Event find the cluster of an object that is gone.
type tombstone struct {
	uid     string
	at      time.Time
	cluster *cluster
	// last is set once that cluster is gone too.
	last *verdict.Cluster
}

// inbox ties Events to their cluster or claim, by UID and never by a name's prefix.
type inbox struct {
	arrivals   []arrival
	tombstones map[string]*tombstone
	// tombstonesByAge has the oldest first.
	tombstonesByAge []*tombstone
}

func newInbox() inbox { return inbox{tombstones: map[string]*tombstone{}} }

func (in *inbox) add(event *object.Event, listed bool) {
	// A listed Event about a Pod or the like is from before the start, so it is neither counted nor kept.
	if (!listed || event.MayConcernUs()) && len(in.arrivals) < maxUnread {
		in.arrivals = append(in.arrivals, arrival{event: event, listed: listed})
	}
}

func (in *inbox) addTombstone(e *entry, now time.Time) {
	if e.cluster != nil {
		stone := &tombstone{uid: e.object().UID, at: now, cluster: e.cluster}
		in.tombstones[stone.uid], in.tombstonesByAge = stone, append(in.tombstonesByAge, stone)
		e.cluster.tombstones = append(e.cluster.tombstones, stone)
	}
}

// closeTombstones ties the Events that may still come for a deleted cluster's objects to its last verdict.
func (in *inbox) closeTombstones(c *cluster, last *verdict.Cluster) {
	for _, stone := range c.tombstones {
		stone.last = last
	}
	c.tombstones = nil
}

func (in *inbox) expireTombstones(now time.Time) {
	for len(in.tombstonesByAge) > 0 && now.Sub(in.tombstonesByAge[0].at) > maxEventDelay {
		stone := in.tombstonesByAge[0]
		in.tombstonesByAge[0], in.tombstonesByAge = nil, in.tombstonesByAge[1:]
		if in.tombstones[stone.uid] == stone {
			delete(in.tombstones, stone.uid)
		}
		// A cluster's list has the oldest first too.
		if own := stone.cluster.tombstones; len(own) > 0 && own[0] == stone {
			own[0], stone.cluster.tombstones = nil, own[1:]
		}
	}
}

// involvedObject returns the object that an Event is about, or nil.
func (t *Tracker) involvedObject(event *object.Event) *entry {
	ref := event.Regarding
	if e := t.index.byUID[ref.UID]; e != nil {
		return e
	}
	// The exact name serves only where a UID is lacking: with two UIDs that differ, it was reused.
	e := t.index.named(fullName{ref.GroupKind, key{event.Namespace, ref.Name}})
	if e != nil && (ref.UID == "" || e.object().HasMadeUpUID()) {
		return e
	}
	return nil
}

// attachEvents hands new evidence to its objects, before they are judged.
func (t *Tracker) attachEvents() {
	for i := range t.inbox.arrivals {
		a := &t.inbox.arrivals[i]
		a.at = cmp.Or(a.at, t.now)
		if a.attached {
			continue
		}
		e := t.involvedObject(a.event)
		if e == nil {
			continue
		}
		// Only a claim has use for a Normal Event. Any other object may stay packed.
		if a.attached = true; e.claim == nil && !a.event.Warning {
			continue
		}
		claim := e.object().Claim
		// A Bound claim's Events matter only to date its bind, the first time that it is judged.
		if e.object().Part != nil || claim != nil && (claim.Phase != "Bound" || e.claim.state.Verdict == nil) {
			if e.events = withEvent(e.events, a.event); !t.postpone(e, e.object(), e.object()) {
				t.touch(e, false)
			}
		}
	}
}

// withEvent returns a new list, since verdicts in the making may hold the old one.
func withEvent(events []*object.Event, event *object.Event) []*object.Event {
	events = slices.Clone(events)
	if at := slices.IndexFunc(events, func(other *object.Event) bool { return other.UID == event.UID }); at >= 0 {
		if event.Count >= events[at].Count {
			events[at] = event
		}
		return events
	}
	if events = append(events, event); len(events) <= maxEventsPerObject {
		return events
	}
	// The oldest of the commonest reason goes, so that one noisy reason cannot push out the one that matters.
	repeats := map[string]int{}
	for _, other := range events {
		repeats[other.Reason]++
	}
	evicted := slices.MinFunc(events, func(x, y *object.Event) int {
		return cmp.Or(cmp.Compare(repeats[y.Reason], repeats[x.Reason]), x.LastSeen.Compare(y.LastSeen), cmp.Compare(x.UID, y.UID))
	})
	return slices.DeleteFunc(events, func(other *object.Event) bool { return other == evicted })
}

// announceEvents tells the observers of each Event once its cluster is known, or is given up on.
func (t *Tracker) announceEvents() {
	t.inbox.expireTombstones(t.now)
	waiting := t.inbox.arrivals[:0]
	for i, a := range t.inbox.arrivals {
		sighting := Sighting{Time: t.now, Event: a.event, Listed: a.listed}
		if !t.tie(&sighting) && a.event.MayConcernUs() && t.now.Sub(a.at) < maxEventDelay && len(t.inbox.arrivals)-i <= maxWaiting {
			waiting = append(waiting, a)
			continue
		}
		for _, observer := range t.observers {
			if observer.Event != nil {
				observer.Event(sighting)
			}
		}
	}
	clear(t.inbox.arrivals[len(waiting):])
	// The list is reused from tick to tick, but not at the size of a first view.
	if cap(waiting) > 2*maxWaiting {
		waiting = append([]arrival(nil), waiting...)
	}
	t.inbox.arrivals = waiting
}

// tie fills in the cluster or the claim that an Event concerns, and reports whether there is one.
func (t *Tracker) tie(sighting *Sighting) bool {
	switch e, stone := t.involvedObject(sighting.Event), t.inbox.tombstones[sighting.Event.Regarding.UID]; {
	case e != nil && e.claim != nil:
		sighting.Volume = e.claim.state.Verdict
	// A held verdict may be about an earlier cluster of the same name.
	case e != nil && e.cluster != nil && e.cluster.held:
	case e != nil && e.cluster != nil:
		sighting.Cluster = e.cluster.verdict
	case stone != nil:
		sighting.Cluster = cmp.Or(stone.last, stone.cluster.verdict)
	}
	return sighting.Cluster != nil || sighting.Volume != nil
}

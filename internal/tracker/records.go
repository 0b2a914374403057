package tracker

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"github.com/provisioning-exporter/provisioning-exporter/internal/lifecycle"
	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

func (t *Tracker) recall() {
	t.recalled = map[string]*lifecycle.Memory{}
	if t.store == nil {
		return
	}
	for uid, record := range t.store.Recall() {
		memory := &lifecycle.Memory{}
		if err := json.Unmarshal(record, memory); err != nil {
			t.logger.Warn("Ignoring an unreadable record in the history store", "uid", uid, "err", err)
			continue
		}
		t.recalled[uid] = memory
	}
}

// takeRecalled returns what an earlier process remembered of a cluster, or nil.
func (t *Tracker) takeRecalled(view *lifecycle.View) *lifecycle.Memory {
	if len(t.recalled) == 0 {
		return nil
	}
	uids := []string{uidOf(view.Deployment), uidOf(view.Cluster)}
	if view.Deployment != nil {
		uids = uids[:1]
	} else if view.Cluster == nil {
		for _, part := range view.Parts {
			for _, owner := range part.Owners {
				uids = append(uids, owner.UID)
			}
		}
	}
	for _, uid := range uids {
		if memory := t.recalled[uid]; memory != nil {
			delete(t.recalled, uid)
			return memory
		}
	}
	return nil
}

func (t *Tracker) remember(c *cluster, memory *lifecycle.Memory) {
	changed := t.store != nil && !reflect.DeepEqual(c.memory, memory)
	if c.memory != nil && !c.judged {
		// Parts whose deletion an earlier process saw begin end it as their own.
		c.ownerless = false
	}
	c.memory, c.judged = memory, true
	if !changed || c.ownerless {
		return
	}
	record, err := json.Marshal(memory)
	if err != nil {
		t.logger.Warn("Cannot store what is known of a cluster", "namespace", memory.Namespace, "name", memory.Name, "err", err)
		return
	}
	t.store.Remember(memory.UID, record)
}

func (t *Tracker) forget(c *cluster) {
	if t.store != nil && c.memory != nil {
		t.store.Forget(c.memory.UID)
	}
	c.life = life{}
}

// closeVanished ends the remembered clusters that went while no process watched, once their absence is certain.
func (t *Tracker) closeVanished() {
	if len(t.recalled) == 0 || !t.syncedAt.IsZero() && !t.watches.changed {
		t.watches.changed = false
		return
	}
	t.watches.changed = false
	for _, uid := range slices.Sorted(maps.Keys(t.recalled)) {
		memory, kind := t.recalled[uid], clusterKind()
		if memory.K0rdent {
			kind = deploymentKind()
		}
		e := t.index.byUID[uid]
		if !t.watches.covers(kind, memory.Namespace) || e != nil && e.object.Role == object.RoleNone {
			continue
		}
		if e == nil {
			result := t.judge.End(nil, memory, t.now, false)
			t.report(&cluster{}, &result, false)
		}
		delete(t.recalled, uid)
		t.store.Forget(uid)
	}
}

package collector

import (
	"github.com/prometheus/client_golang/prometheus"

	"github.com/provisioning-exporter/provisioning-exporter/internal/tracker"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// The results of a claim under the volume SLO.
const (
	onTime = "on_time"
	late   = "late"
)

func (c *Counters) seeVolume(change tracker.VolumeChange) {
	claim := change.After
	if claim == nil {
		claim = change.Before
	}
	provider := c.admit(verdict.KindVolume, claim.Provisioner)
	if claim.Static {
		return
	}
	// A class without a provisioner may be a typing error, and will never bind anything.
	if claim.Provisioner != "" {
		c.bindDuration(provider, claim.StorageClass)
	}
	if result := volumeResult(change.Before, change.After); result != "" && change.Witnessed {
		c.volumeAttempts.WithLabelValues(provider, result).Inc()
	}
}

// volumeResult says how a change decides a claim's attempt, if it does. A claim is late as soon as
// it passes its limit, so that one that never binds is counted too.
func volumeResult(before, after *verdict.Volume) string {
	if before != nil && !undecided(before) {
		return ""
	}
	switch {
	case after == nil || after.Phase == verdict.Deleting:
		if before != nil && before.Phase == verdict.Provisioning && before.Failing {
			return late
		}
	case after.Phase == verdict.Provisioning && (after.Slow || after.Stuck):
		return late
	case after.Phase == verdict.Bound && after.ReadySeconds != nil:
		if after.Late {
			return late
		}
		return onTime
	}
	return ""
}

func undecided(v *verdict.Volume) bool {
	return (v.Phase == verdict.WaitingForConsumer || v.Phase == verdict.Provisioning) && !v.Slow && !v.Stuck
}

// bindDuration returns the histogram of a storage class, creating it at first sight.
func (c *Counters) bindDuration(provider, storageClass string) prometheus.Observer {
	c.mu.Lock()
	defer c.mu.Unlock()
	class := verdict.VolumeClass{Provisioner: provider, StorageClass: labelValue(storageClass)}
	if !c.classes[class] && len(c.classes) >= maxStorageClasses {
		class.StorageClass = other
	}
	c.classes[class] = true
	return c.bindDurations.WithLabelValues(class.Provisioner, class.StorageClass)
}

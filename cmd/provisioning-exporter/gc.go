package main

import (
	"sync"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/tracker"
)

const (
	// gcPercent trades a little CPU for memory. The heap is mostly the fleet, which the default of 100 would double.
	gcPercent = 20
	// loadingGCPercent applies while the fleet is first listed. That makes much garbage, and the verdicts will need
	// as much room as it takes.
	loadingGCPercent = 70
)

// paceGC sets the garbage collector's target for a load, and lowers it when judging begins. set may be nil.
func paceGC(set func(percent int) int) tracker.Observer {
	if set == nil {
		return tracker.Observer{}
	}
	set(loadingGCPercent)
	loaded := sync.OnceFunc(func() { set(gcPercent) })
	return tracker.Observer{
		Cluster: func(tracker.ClusterChange) { loaded() },
		Volume:  func(tracker.VolumeChange) { loaded() },
		Tick:    func(time.Time) { loaded() },
	}
}

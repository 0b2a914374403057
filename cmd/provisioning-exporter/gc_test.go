package main

import (
	"slices"
	"testing"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/tracker"
)

func TestGarbageIsCollectedSoonerOnceJudgingBegins(t *testing.T) {
	for name, judge := range map[string]func(tracker.Observer){
		"a cluster":      func(o tracker.Observer) { o.Cluster(tracker.ClusterChange{}) },
		"a claim":        func(o tracker.Observer) { o.Volume(tracker.VolumeChange{}) },
		"an empty fleet": func(o tracker.Observer) { o.Tick(time.Time{}) },
	} {
		var targets []int
		observer := paceGC(func(percent int) int {
			targets = append(targets, percent)
			return 0
		})
		// Each call to the runtime stops the world, so later verdicts must make none.
		judge(observer)
		judge(observer)
		if want := []int{loadingGCPercent, gcPercent}; !slices.Equal(targets, want) {
			t.Errorf("%s: the targets were %v, want %v", name, targets, want)
		}
	}
}

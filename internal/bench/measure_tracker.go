package main

import (
	"encoding/json"
	"fmt"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/e2e/harness"
	"github.com/provisioning-exporter/provisioning-exporter/internal/scenario"
)

// changeCost is the mean over all changes in the life of one cluster.
type changeCost struct {
	time        time.Duration
	allocations float64
}

func (b *bench) change(t harness.T) {
	const lives = 21
	var rows [][]string
	var times []time.Duration
	for _, size := range b.sizes {
		c := costOfChange(t, size, lives)
		times = append(times, c.time)
		rows = append(rows, []string{strconv.Itoa(size), fmt.Sprintf("%d µs", c.time.Microseconds()), fmt.Sprintf("%.0f", c.allocations)})
	}
	b.report.table([]string{"Clusters", "Time for one change", "Allocations"}, rows...)
	// The margin is for noise and for the processor's caches.
	b.report.atMost("Time for one change, largest fleet as a ratio to smallest", float64(times[len(times)-1])/float64(times[0]), 1.25)
}

// costOfChange plays a recorded life, from creation to deletion, several times beside a fleet, and gives the median.
func costOfChange(t harness.T, clusters, lives int) changeCost {
	r := newRig(t, clusters)
	defer r.pipeline.Close()
	var times []time.Duration
	var allocations []float64
	for life := range lives {
		changes := recordedLife(t, fmt.Sprintf("life-%d", life), r.now)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		start := time.Now()
		r.play(t, changes)
		times = append(times, time.Since(start)/time.Duration(len(changes)))
		runtime.ReadMemStats(&after)
		allocations = append(allocations, float64(after.Mallocs-before.Mallocs)/float64(len(changes)))
		r.expectReady(t, clusters)
	}
	return changeCost{median(times), median(allocations)}
}

func recordedLife(t harness.T, namespace string, start time.Time) []scenario.Change {
	recording := harness.ReadRecording(t, "lifecycle", namespace)
	shift := start.Sub(recording[0].Time).Truncate(time.Second) + time.Minute
	changes := make([]scenario.Change, len(recording))
	for i, change := range recording {
		raw, err := json.Marshal(harness.Shift([]harness.Object{change.Object}, shift)[0])
		check(t, err)
		changes[i] = scenario.Change{Time: change.Time.Add(shift), Type: change.Type, JSON: raw}
	}
	return changes
}

func (b *bench) churn(t harness.T) {
	const cycles, step = 10_000, 1000
	r := newRig(t, 0)
	defer r.pipeline.Close()
	var rows [][]string
	var heaps []float64
	for done := 0; done < cycles; {
		for range step {
			done++
			r.cycle(t, fmt.Sprintf("cycle-%05d", done))
		}
		heaps = append(heaps, r.liveHeap(t))
		rows = append(rows, []string{strconv.Itoa(done), fmt.Sprintf("%.1f MiB", heaps[len(heaps)-1])})
	}
	b.report.table([]string{"Cycles", "Live heap"}, rows...)
	last := heaps[len(heaps)-4:]
	b.report.atMost(fmt.Sprintf("MiB gained over the last %d cycles", 3*step), slices.Max(last)-last[0], 0.5)
}

// cycle creates a cluster and a claim under a new name, lets them get ready, and deletes them.
func (r *rig) cycle(t harness.T, name string) {
	cluster := scenario.NewCluster(r.now, scenario.Spec{Namespace: name, Name: name, Provider: scenario.Docker(), Pools: []int{1}}).Settle()
	claim := scenario.NewClaim(r.now, scenario.ClaimSpec{Namespace: name, Name: name, Class: scenario.Class{Name: "fast", Provisioner: "csi.example.com"}})
	birth := scenario.Merge(cluster, claim.Wait(time.Second).Bind())
	r.play(t, birth)
	r.expectReady(t, 1)

	born := r.now
	life := scenario.Merge(cluster.Wait(time.Minute).Delete().Settle(), claim.Wait(born.Sub(claim.Now())+time.Minute).Delete().Release())
	r.play(t, life[len(birth):])
	r.expectReady(t, 0)
}

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/e2e/harness"
	"github.com/provisioning-exporter/provisioning-exporter/internal/pipeline"
)

// changeCost is the mean over all changes in the life of one cluster.
type changeCost struct {
	time        time.Duration
	allocations float64
}

func (b *bench) change(t harness.T) {
	const lives = 41
	life := recordedLife(t)
	var rows [][]string
	var times []time.Duration
	for _, size := range b.sizes {
		c := costOfChange(t, life, size, lives)
		times = append(times, c.time)
		rows = append(rows, []string{strconv.Itoa(size), fmt.Sprintf("%d µs", c.time.Microseconds()), fmt.Sprintf("%.0f", c.allocations)})
	}
	b.report.table([]string{"Clusters", "Time for one change", "Allocations"}, rows...)
	// The margin is for noise and for the processor's caches.
	b.report.atMost("Time for one change, largest fleet as a ratio to smallest", float64(times[len(times)-1])/float64(times[0]), 1.25)
}

// costOfChange plays a life several times beside a fleet, and gives the median.
func costOfChange(t harness.T, life script, clusters, lives int) changeCost {
	r := newRig(t, clusters, pipeline.Options{})
	defer r.pipeline.Close()
	var times []time.Duration
	var allocations []float64
	for number := range lives {
		changes := life.perform(t, number, r.now)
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

func (b *bench) churn(t harness.T) {
	// History in memory is full after 10,000 cycles, so only more can show that the heap then stays level.
	const step, steps, levelSteps = 2500, 6, 3
	folder, err := os.MkdirTemp("", "provisioning-bench-")
	check(t, err)
	defer os.RemoveAll(folder)
	inFile := heapOverCycles(t, pipeline.Options{HistoryPath: filepath.Join(folder, "history.db")}, step, steps)
	inMemory := heapOverCycles(t, pipeline.Options{}, step, steps)

	var rows [][]string
	for i := range steps {
		rows = append(rows, []string{strconv.Itoa((i + 1) * step), fmt.Sprintf("%.1f MiB", inFile[i]), fmt.Sprintf("%.1f MiB", inMemory[i])})
	}
	b.report.table([]string{"Cycles", "Live heap, history in a file", "Live heap, history in memory"}, rows...)
	gain := func(heaps []float64) float64 { return slices.Max(heaps) - heaps[0] }
	b.report.atMost(fmt.Sprintf("MiB gained after %d cycles, history in a file", step), gain(inFile), 1)
	b.report.atMost(fmt.Sprintf("MiB gained after %d cycles, history in memory", (levelSteps+1)*step), gain(inMemory[levelSteps:]), 1)
}

// heapOverCycles creates and deletes clusters and claims under ever new names, and gives the live heap after each step.
func heapOverCycles(t harness.T, options pipeline.Options, step, steps int) []float64 {
	r := newRig(t, 0, options)
	defer r.pipeline.Close()
	life, born := shortLife()
	var heaps []float64
	for number := 1; number <= step*steps; number++ {
		changes := life.perform(t, number, r.now)
		r.playInBatches(t, changes[:born])
		r.expectReady(t, 1)
		r.playInBatches(t, changes[born:])
		r.expectReady(t, 0)
		if number%step == 0 {
			heaps = append(heaps, r.liveHeap(t))
		}
	}
	return heaps
}

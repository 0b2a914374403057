// Command bench measures the exporter beside kube-state-metrics, on a real API server. It needs Linux.
package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/alecthomas/kingpin/v2"

	"github.com/provisioning-exporter/provisioning-exporter/internal/dev/e2e/harness"
	"github.com/provisioning-exporter/provisioning-exporter/internal/dev/programs"
)

// bench is what all measurements share.
type bench struct {
	suite  *harness.Suite
	report *report

	clusters, runs int
	sizes          []int
	// profiles is the folder for the exporter's profiles, or empty for none.
	profiles string
}

type measurement struct {
	name string
	take func(harness.T)
}

// measurements each start their own API server, so that one gives the same figures alone as among the others.
func (b *bench) measurements() []measurement {
	return []measurement{
		{"compare", b.compare}, {"changing", b.changing}, {"growth", b.growth}, {"idle", b.idle}, {"latency", b.latency}, {"overload", b.overload},
		{"storage", b.storage}, {"fallback", b.fallback}, {"plugin", b.plugin}, {"change", b.change}, {"rollout", b.rollout}, {"churn", b.churn},
	}
}

func main() {
	b := &bench{suite: harness.NewSuite(), report: &report{out: os.Stdout}}
	var names []string
	for _, m := range b.measurements() {
		names = append(names, m.name)
	}
	app := kingpin.New("bench", "Measures the exporter beside kube-state-metrics. Exits with 1 if a target is missed.")
	app.Flag("clusters", "Size of the fleet.").Default("1000").IntVar(&b.clusters)
	app.Flag("size", "A fleet size for growth and change. Repeat it for more.").Default("100", "1000", "5000").IntsVar(&b.sizes)
	app.Flag("runs", "Starts of each program. The median counts.").Default("3").IntVar(&b.runs)
	app.Flag("profiles", "Write the exporter's CPU and heap profiles to this folder. That spoils the figures.").ExistingDirVar(&b.profiles)
	chosen := app.Arg("measurement", "Any of: "+strings.Join(names, ", ")+". Without one: all.").Enums(names...)
	app.FatalIfError(programs.EnterRoot(), "")
	kingpin.MustParse(app.Parse(os.Args[1:]))
	b.sizes = slices.Compact(slices.Sorted(slices.Values(b.sizes)))
	if min(b.clusters, b.runs, b.sizes[0]) < 1 || len(b.sizes) < 2 {
		app.FatalUsage("--clusters, --size and --runs must be 1 or more, and growth needs two sizes")
	}

	err := b.run(*chosen)
	b.suite.Close()
	app.FatalIfError(err, "")
}

func (b *bench) run(chosen []string) error {
	machine, err := describeMachine()
	if err != nil {
		return fmt.Errorf("the benchmark reads Linux's /proc: %w", err)
	}
	b.report.say("%s", machine)
	var faults []error
	for _, m := range b.measurements() {
		if len(chosen) > 0 && !slices.Contains(chosen, m.name) {
			continue
		}
		b.report.say("## %s", m.name)
		if err := harness.Run(slog.Default(), m.take); err != nil {
			faults = append(faults, fmt.Errorf("%s: %w", m.name, err))
		}
	}
	return errors.Join(append(faults, b.report.misses...)...)
}

func check(t harness.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

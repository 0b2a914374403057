package tracker_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/provisioning-exporter/provisioning-exporter/internal/tracker"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

func TestUpdatesAreNamedForWhatTheyChange(t *testing.T) {
	const upgrade = "upgrade v1.33.1 → v1.34.0"
	for name, want := range map[string][]string{
		"cc-life":               {upgrade, "pools", "pools"},
		"lifecycle":             {"scale", upgrade, upgrade},
		"old-life":              {"scale", "upgrade v1.30.1 → v1.31.0"},
		"pool-life":             {"scale", "scale", "pools"},
		"rollout-after":         {"rollout"},
		"slow-machine-delete":   {"rollout"},
		"slow-class-resize":     {"rollout", "scale"},
		"k0rdent-lifecycle":     {"scale", "rollout"},
		"k0rdent-regional-ha":   {"rollout"},
		"k0rdent-regional-life": {"scale"},
		"k0rdent-with-services": {"services"},
	} {
		t.Run(name, func(t *testing.T) {
			changes := recording(t, name)
			r := newRig(tracker.Options{Rules: defaultRules()}).playInTicks(changes)
			r.Advance(changes[len(changes)-1].Time.Add(time.Hour))
			var got []string
			for _, op := range r.clusterOperations(verdict.VerbUpdate) {
				got = append(got, op.Change.Describe(op.From, op.To))
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestLaggingControllersShortenNoOperation(t *testing.T) {
	var starts []string
	for _, op := range newRig(tracker.Options{Rules: defaultRules()}).playInTicks(recording(t, "slow-class-resize")).operations {
		if op.Kind == verdict.KindPool && op.Verb == verdict.VerbCreate || op.Kind == verdict.KindCluster && op.Change == verdict.ChangeScale {
			starts = append(starts, op.StartedAt.Format(time.TimeOnly))
		}
	}
	// The control plane was initialized at the first, and available at 02:58:08. The edit reached its object at 03:03:26.
	if diff := cmp.Diff([]string{"02:57:45", "03:03:21"}, starts); diff != "" {
		t.Error(diff)
	}
}

// watchedAs lists what a description of the cluster went through in one recording, without repeats and blanks.
func watchedAs(t *testing.T, name string, describe func(*verdict.Cluster) string) []string {
	t.Helper()
	samples, err := recordings()
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	for _, change := range samples[slices.IndexFunc(samples, func(s sample) bool { return s.Title == name })].watched() {
		if change.After != nil && describe(change.After) != "" {
			told = append(told, describe(change.After))
		}
	}
	return slices.Compact(told)
}

func TestProgressFollowsTheNodes(t *testing.T) {
	progress := func(c *verdict.Cluster) string {
		if u := c.Update; u != nil && u.Change.ReplacesNodes() && u.Nodes != nil {
			return fmt.Sprintf("%d%% %d/%d", u.Progress, u.Nodes.Updated, u.Nodes.Total)
		}
		return ""
	}
	if diff := cmp.Diff([]string{"0% 0/4", "25% 1/4", "50% 2/4", "75% 3/4", "99% 4/4"}, watchedAs(t, "cc-life", progress)); diff != "" {
		t.Error(diff)
	}
	// Its Machines are marked as outdated one after the other.
	if diff := cmp.Diff([]string{"0% 0/2", "50% 1/2", "99% 2/2"}, watchedAs(t, "k0rdent-lifecycle", progress)); diff != "" {
		t.Error(diff)
	}
}

func TestProgressNeverGoesBackWhileTheTargetStands(t *testing.T) {
	each(t, recordings, false, func(t *testing.T, s sample) {
		for _, change := range s.watched() {
			if change.Before == nil || change.After == nil || change.Before.Update == nil || change.After.Update == nil {
				continue
			}
			was, is := change.Before.Update, change.After.Update
			if is.Progress < was.Progress && is.Since.Equal(was.Since) && is.To == was.To && is.Change == was.Change {
				t.Errorf("at %v it fell from %d to %d", change.Time, was.Progress, is.Progress)
			}
		}
	})
}

func TestVersionsShowTheSkewBetweenTwoUpgrades(t *testing.T) {
	got := watchedAs(t, "lifecycle", func(c *verdict.Cluster) string {
		if c.Phase != verdict.Ready {
			return ""
		}
		return fmt.Sprintf("runs %s; %s; pool %s", c.KubernetesVersion, c.Versions, c.Pools[0].Version)
	})
	want := []string{
		"runs v1.33.1; desired v1.33.1, control plane v1.33.1, oldest node v1.33.1; pool v1.33.1",
		"runs v1.34.0; desired v1.34.0, control plane v1.34.0, oldest node v1.33.1; pool v1.33.1",
		"runs v1.34.0; desired v1.34.0, control plane v1.34.0, oldest node v1.34.0; pool v1.34.0",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAVersionIsNotReportedBeforeItRuns(t *testing.T) {
	got := watchedAs(t, "cp-rollout-hang", func(c *verdict.Cluster) string { return c.KubernetesVersion })
	if !slices.Equal(got, []string{"v1.33.1"}) {
		t.Errorf("an upgrade that never got a node gave the versions %v", got)
	}
}

func TestEachMachineStepIsTimedOnce(t *testing.T) {
	count := func(timings []verdict.MachineTiming) map[verdict.MachineStep]int {
		counts := map[verdict.MachineStep]int{}
		for _, timing := range timings {
			if counts[timing.Step]++; timing.Seconds < 0 || timing.Seconds > 150 {
				t.Errorf("%+v is longer than any step in the recording", timing)
			}
		}
		return counts
	}
	changes := recording(t, "lifecycle")
	// Three machines at first, one more by a resize, and all four replaced.
	got := count(newRig(tracker.Options{Rules: defaultRules()}).play(changes).timings)
	want := map[verdict.MachineStep]int{verdict.StepInfrastructure: 8, verdict.StepJoin: 8, verdict.StepReady: 8, verdict.StepDrain: 4, verdict.StepTeardown: 8}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}

	settled := changes[0].Time.Add(verdict.Duration(200))
	cold := newRig(tracker.Options{Rules: defaultRules()}).load(stateAfter(until(changes, settled)), settled)
	if len(cold.only(t).Machines) == 0 || len(cold.timings) > 0 {
		t.Errorf("machines listed at start-up gave the timings %v", cold.timings)
	}
}

func TestAPoolThatIsBeingDeletedHasNoVersionToReach(t *testing.T) {
	seen := watchedAs(t, "pool-life", func(c *verdict.Cluster) string {
		for _, pool := range c.Pools {
			if pool.Deletion == nil || c.Update == nil {
				continue
			}
			for _, g := range c.Update.Groups {
				if g.Name == pool.Name {
					return "deleting, with the target " + strconv.Quote(g.Target)
				}
			}
		}
		return ""
	})
	if diff := cmp.Diff([]string{`deleting, with the target ""`}, seen); diff != "" {
		t.Error(diff)
	}
}

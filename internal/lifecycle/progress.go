package lifecycle

import (
	"hash/fnv"
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// steps counts, for each kind of step, the objects that have passed it and when the last one did.
// Only a count above its remembered mark is progress. So a flap is none, nor is a replacement that gets no further.
type steps map[string]tally

type tally struct {
	count int
	at    time.Time
}

func (s steps) add(name string, count int, at time.Time) {
	s[name] = tally{s[name].count + count, latest(s[name].at, at)}
}

// addReadiness adds an object's flag and readiness conditions. Undated, they raise marks but show no progress cold.
func (s steps) addReadiness(o *object.Object, dated bool) {
	if o.Part.Provisioned && o.Part.Conditions.Get(conditionReady, conditionInfrastructureReady) == nil {
		s.add(o.Kind, 1, time.Time{})
	}
	// A Machine's legacy times are rewritten while they stay True, so a restart would read them differently.
	superseded := o.Role == object.RoleMachine && o.Part.Conditions.Modern(conditionReady) != nil
	for i := range o.Part.Conditions {
		condition := &o.Part.Conditions[i]
		if condition.Legacy && superseded {
			continue
		}
		if condition.Polarity != object.Readiness || !condition.IsTrue() || o.Part.Conditions.Get(condition.Type) != condition || isVacuous(condition) {
			continue
		}
		var at time.Time
		if dated {
			at = condition.Since
		}
		s.add(o.Kind+"/"+condition.Type, 1, at)
	}
}

// isVacuous reports whether a condition is True without anything having been achieved.
func isVacuous(condition *object.Condition) bool {
	return condition.Reason == "NoReplicas" || condition.Reason == "NoWorkers" || condition.Type == "HealthCheckSucceeded"
}

// takeSteps raises the marks and notes any progress. A course that has just left Ready only takes its baseline.
func (a *assessment) takeSteps(c *Course, passed steps) {
	baseline := c.Marks == nil && c.WasReady && a.continuous
	if c.Marks == nil {
		// The empty name keeps the map in stored memory when nothing has been passed yet.
		c.Marks = map[string]int{"": 0}
	}
	for name, step := range passed {
		if step.count <= c.Marks[name] {
			continue
		}
		c.Marks[name] = step.count
		if at := a.past(step.at); !baseline && at.IsZero() {
			c.progress(a.witnessedNow())
		} else if !baseline {
			c.progress(at)
		}
	}
}

// followRemaining notes progress when there is less left to go than before.
func (a *assessment) followRemaining(c *Course, remaining int) bool {
	went := remaining < c.Remaining
	if c.Remaining = remaining; went {
		// If it went unseen, it may have gone just now.
		c.progress(a.wholeSeconds())
	}
	return went
}

// followClusterProgress looks at the cluster's own parts, and takes over the progress of its groups.
func (a *assessment) followClusterProgress() {
	m, f, passed := a.memory, &a.facts, steps{}
	for _, part := range a.withProviderParts(a.infrastructure) {
		passed.addReadiness(part, !m.WasReady)
	}
	if f.initialized.reached {
		passed.add("initialized", 1, f.initialized.at)
	}
	passed.add("services", f.servicesReady, f.installed.at)
	passed.add("stages", len(a.judge.Stages)-min(len(a.judge.Stages), len(f.heldStages)), f.installed.at)
	if a.deployment != nil {
		for _, conditionType := range []string{"TemplateReady", "HelmChartReady", "CredentialReady", "HelmReleaseReady"} {
			if condition := a.deployment.Part.Conditions.Get(conditionType); condition.IsTrue() {
				passed.add(conditionType, 1, condition.Since)
			}
		}
	}
	for _, g := range a.groups {
		// What the nodes of an unreachable cluster seem to do is a symptom.
		if !f.unreachable || !m.WasReady {
			m.progress(g.memory.ProgressAt)
		}
		if a.cluster == nil {
			passed.add("remote nodes", g.ready, time.Time{})
		}
	}
	a.takeSteps(&m.Course, passed)
}

func (a *assessment) followGroupProgress(g *nodeGroup) {
	memory := g.memory
	if a.followRemaining(&memory.Course, max(g.outdated, min(g.ready+deletingCount(g), g.current)-g.desired, 0)) {
		// The next new machine starts over, and its steps count again.
		memory.Marks = nil
	}
	if nodeSetOf(g) != memory.NodeSet {
		memory.progress(a.wholeSeconds())
	}
	a.takeSteps(&memory.Course, a.groupSteps(g))

	// A pool with no machine of its own in trouble is waiting for the control plane to finish.
	controlPlane := a.groups[0]
	if !g.controlPlane && g.backing == nil && !slices.ContainsFunc(g.machines, func(m *object.Object) bool { return !machineReady(m) }) &&
		(!controlPlane.whole() || a.cold) {
		memory.progress(latest(controlPlane.memory.ProgressAt, a.past(controlPlane.readyAt())))
	}
}

func deletingCount(g *nodeGroup) int {
	count := 0
	for _, machine := range g.machines {
		if machine.Deleting() {
			count++
		}
	}
	return count
}

func (a *assessment) groupSteps(g *nodeGroup) steps {
	passed, memory := steps{}, g.memory
	if g.controlPlane && g.owner != nil || g.backing != nil {
		owner := g.owner
		if g.backing != nil {
			owner = g.backing
		}
		for _, part := range a.withProviderParts(owner) {
			passed.addReadiness(part, true)
		}
	}
	if len(g.machines) < g.ready {
		passed.add("ready", g.ready, time.Time{})
	}
	for _, machine := range g.machines {
		ready := machineReady(machine)
		switch {
		case machine.Deleting():
			// An old machine is sent away once a new one is ready.
			if memory.Phase == verdict.Updating && !a.continuous && !g.condition(conditionRemediating).IsTrue() {
				memory.progress(a.past(machine.DeletedAt))
			}
			continue
		// What a broken machine once achieved must not hide the steps of its first replacement.
		case memory.WasReady && !ready && hasNode(machine) && !joining(machine):
			continue
		}
		dated := ready || a.continuous || !a.looksLikeRetry(g, machine)
		for _, part := range a.withProviderParts(machine) {
			passed.addReadiness(part, dated)
		}
		if hasNode(machine) && dated {
			passed.add("node", 1, joinedAt(machine))
		}
	}
	return passed
}

// looksLikeRetry reports whether an unready Machine seems to replace another that got no further.
func (a *assessment) looksLikeRetry(g *nodeGroup, machine *object.Object) bool {
	switch g.memory.Phase {
	case verdict.Updating:
		lateInResize := !g.controlPlane && !g.rolling && g.outdated == 0 && laterBy(machine.CreatedAt, latest(g.memory.Since, g.readyAt()), lateLimit)
		return lateInResize || laterBy(sinceOf(g.condition(conditionRemediating)), g.memory.Since, lag)
	case verdict.Degraded:
		return laterBy(machine.CreatedAt, g.memory.Since, lateLimit)
	default:
		return !g.edited() && a.isReplacement(g, machine)
	}
}

func nodeSetOf(g *nodeGroup) uint32 {
	if !g.isMachinePool() || len(g.owner.Part.Nodes) == 0 {
		return 0
	}
	digest := fnv.New32a()
	for _, node := range g.owner.Part.Nodes {
		_, _ = digest.Write([]byte(node + "\x00"))
	}
	return digest.Sum32()
}

// followTeardown notes the progress of a deletion: a part or node going, a stage beginning, a cloud resource deleted.
func (a *assessment) followTeardown(c *Course, parts []*object.Object) {
	remaining, passed := 0, steps{}
	for _, part := range parts {
		if part.Role == object.RoleTemplate {
			continue
		}
		remaining++
		if part.Role == object.RoleMachinePool {
			remaining += len(part.Part.Nodes)
		}
		c.progress(a.past(latest(part.DeletedAt, part.Part.StepAt)))
		for _, condition := range part.Part.Conditions {
			// Each retry rewrites these times, so only the first sight of one counts.
			if condition.Reason == "Deleted" {
				passed.add(part.Kind+"/"+condition.Type, 1, time.Time{})
			}
		}
	}
	a.followRemaining(c, remaining)
	a.takeSteps(c, passed)
}

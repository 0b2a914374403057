package lifecycle

import (
	"fmt"
	"strings"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// percent places the cluster within its phase's band. The caller keeps it from going back.
func (a *assessment) percent(v *verdict.Cluster) int {
	f, m := &a.facts, a.memory
	if m.WasReady {
		return 100
	}
	// within stays below the next band, which only the next phase may reach.
	within := func(from, to, done, total int) int {
		return from + (to-1-from)*min(done, total)/max(total, 1)
	}
	switch furthestPhase(m.Phases) {
	case verdict.Provisioning:
		done, total := readinessOf(a.infrastructure)
		return within(10, 30, done, total)
	case verdict.Bootstrapping:
		if f.initialized.reached {
			return within(60, 80, v.ControlPlaneNodes.Ready, v.ControlPlaneNodes.Desired)
		}
		done, total := a.controlPlaneSteps()
		return within(30, 60, done, total)
	case verdict.Scaling:
		return within(80, 95, v.Nodes.Ready, v.Nodes.Desired)
	case verdict.Installing:
		return within(95, 100, f.servicesReady, f.servicesTotal+len(f.heldStages))
	default:
		if f.paused || len(a.parts) == 0 {
			return 0
		}
		return 5
	}
}

func furthestPhase(entries []verdict.PhaseEntry) verdict.Phase {
	furthest := verdict.Initializing
	for _, entry := range entries {
		if entry.Phase.Rank() > furthest.Rank() {
			furthest = entry.Phase
		}
	}
	return furthest
}

// readinessOf counts an object's readiness conditions. Providers add them as they go, so a few more are expected.
func readinessOf(o *object.Object) (done, total int) {
	const expected = 4
	if o != nil {
		for _, condition := range o.Part.Conditions {
			if condition.Polarity == object.Readiness {
				total++
				if condition.IsTrue() {
					done++
				}
			}
		}
	}
	return done, max(total, expected)
}

func (a *assessment) controlPlaneSteps() (done, total int) {
	machines := a.groups[0].machines
	if len(machines) == 0 {
		return readinessOf(a.controlPlane)
	}
	first := machines[0]
	stepsTaken := []bool{true, first.Part.BootstrapReady, first.Part.Provisioned, hasNode(first)}
	for _, taken := range stepsTaken {
		if taken {
			done++
		}
	}
	return done, len(stepsTaken)
}

// step says in a few words what is happening.
func (a *assessment) step(v *verdict.Cluster) string {
	f := &a.facts
	switch v.Phase {
	case verdict.Initializing:
		switch {
		case f.dryRun:
			return "Dry run: nothing is provisioned"
		case a.cluster == nil:
			return "Preparing the deployment"
		}
		return "Waiting for infrastructure work to start"
	case verdict.Provisioning:
		return "Provisioning infrastructure"
	case verdict.Bootstrapping:
		if f.initialized.reached {
			return "Control plane initialized, not yet available"
		}
		return "Control plane starting"
	case verdict.Scaling:
		return scalingStep(v)
	case verdict.Installing:
		if f.servicesReady >= f.servicesTotal && len(f.heldStages) > 0 {
			return "Waiting for stage " + f.heldStages[0].name
		}
		return a.servicesStep()
	case verdict.Updating:
		return a.updatingStep(v)
	case verdict.Degraded:
		return a.degradedStep(v)
	case verdict.Failed:
		return "Cluster failed"
	case verdict.Deleting:
		return deletingStep(v)
	default:
		return "Cluster ready"
	}
}

func readyOf(nodes verdict.Nodes) string {
	return fmt.Sprintf("(%d/%d ready)", nodes.Ready, nodes.Desired)
}

func (a *assessment) servicesStep() string {
	return "Installing services " + readyOf(verdict.Nodes{Ready: a.facts.servicesReady, Desired: a.facts.servicesTotal})
}

func scalingStep(v *verdict.Cluster) string {
	switch {
	case v.WorkerNodes.Ready < v.WorkerNodes.Desired:
		return "Worker nodes joining " + readyOf(v.WorkerNodes)
	case v.ControlPlaneNodes.Ready < v.ControlPlaneNodes.Desired:
		return "Control plane nodes joining " + readyOf(v.ControlPlaneNodes)
	}
	return "Waiting for the cluster to be available"
}

func (a *assessment) updatingStep(v *verdict.Cluster) string {
	for _, g := range a.groups {
		if g.whole() || a.cluster == nil {
			continue
		}
		subject, nodes := "worker machines", readyOf(verdict.Nodes{Ready: g.ready, Desired: g.desired})
		if g.controlPlane {
			subject = "the control plane"
		} else if g.isPool() {
			subject = "pool " + g.owner.Name
		}
		switch {
		case g.deleting():
			return "Deleting " + subject
		case !g.memory.WasReady:
			return "Creating " + subject + " " + nodes
		case g.outdated > 0:
			return fmt.Sprintf("Rolling out %s (%d outdated)", subject, g.outdated)
		case g.rolling:
			return "Rolling out " + subject
		}
		return "Resizing " + subject + " " + nodes
	}
	if a.facts.servicesReady < a.facts.servicesTotal {
		return a.servicesStep()
	}
	return "Updating " + readyOf(v.Nodes)
}

func (a *assessment) degradedStep(v *verdict.Cluster) string {
	f := &a.facts
	switch {
	case f.unreachable:
		return "Cluster unreachable"
	case !f.controlPlane.reached && !a.memory.Adopted:
		return "Control plane unavailable"
	case v.Nodes.Ready < v.Nodes.Desired:
		return "Nodes not ready " + readyOf(v.Nodes)
	case f.servicesReady < f.servicesTotal:
		return "Services not ready " + readyOf(verdict.Nodes{Ready: f.servicesReady, Desired: f.servicesTotal})
	}
	return "Cluster not available"
}

func deletingStep(v *verdict.Cluster) string {
	var step string
	switch stage := v.Deletion.Stage; stage {
	case verdict.StageHook:
		step = "Waiting for a lifecycle hook"
	case verdict.StageDrain:
		step = "Draining nodes"
	case verdict.StageVolumeDetach:
		step = "Waiting for volumes to detach"
	case verdict.StageFinalizers:
		step = "Waiting for finalizers"
	default:
		step = "Deleting " + strings.ReplaceAll(string(stage), "_", " ")
	}
	if v.Orphaned {
		step += " left behind by the cluster"
	}
	if remaining := v.Deletion.RemainingMachines; remaining > 0 {
		step += fmt.Sprintf(" (machines left: %d)", remaining)
	}
	return step
}

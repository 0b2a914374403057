package lifecycle

import (
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

// The condition types that several rules read.
const (
	conditionReady                   = "Ready"
	conditionAvailable               = "Available"
	conditionDeleting                = "Deleting"
	conditionNodeHealthy             = "NodeHealthy"
	conditionMachinesReady           = "MachinesReady"
	conditionRemediating             = "Remediating"
	conditionRollingOut              = "RollingOut"
	conditionScalingUp               = "ScalingUp"
	conditionScalingDown             = "ScalingDown"
	conditionInfrastructureReady     = "InfrastructureReady"
	conditionControlPlaneInitialized = "ControlPlaneInitialized"
	conditionControlPlaneAvailable   = "ControlPlaneAvailable"
	conditionProbe                   = "RemoteConnectionProbe"
)

// settling bounds how long a node that has joined takes to turn ready. A later change is a change of health.
const settling = 10 * time.Minute

func hasNode(machine *object.Object) bool { return len(machine.Part.Nodes) > 0 }

// machineReady does not trust the phase Running or the legacy Ready: both ignore the Node's health.
func machineReady(machine *object.Object) bool {
	conditions := machine.Part.Conditions
	if machine.Deleting() {
		return false
	}
	if ready := conditions.Modern(conditionReady); ready != nil {
		return ready.IsTrue()
	}
	return hasNode(machine) && !conditions.Get(conditionNodeHealthy).Unmet() && !conditions.Get(conditionReady).Unmet()
}

// machineReadyAt is when a ready Machine last turned so.
func machineReadyAt(machine *object.Object) time.Time {
	conditions := machine.Part.Conditions
	if !machineReady(machine) {
		return time.Time{}
	}
	at := latest(conditions.Get(conditionReady).TrueSince(), conditions.Modern(conditionAvailable).TrueSince())
	if conditions.Modern(conditionReady) == nil {
		at = latest(at, conditions.Get(conditionNodeHealthy).TrueSince(), joinedAt(machine))
	}
	return at
}

// joinedAt is when the Machine got its Node, which is when its phase turned Running.
func joinedAt(machine *object.Object) time.Time {
	if hasNode(machine) && machine.Part.Phase == "Running" {
		return machine.Part.PhaseAt
	}
	return time.Time{}
}

// unreadySince is when a Machine last stopped being ready, or began.
func unreadySince(machine *object.Object) time.Time {
	conditions := machine.Part.Conditions
	for _, condition := range []*object.Condition{conditions.Modern(conditionReady), conditions.Get(conditionNodeHealthy), conditions.Get(conditionReady)} {
		if condition.Unmet() && hasNode(machine) {
			return earliest(condition.Since, machine.DeletedAt)
		}
	}
	if machine.Deleting() {
		return machine.DeletedAt
	}
	return machine.CreatedAt
}

// fell reports whether a Machine's Node turned unready long after it joined, and so was ready in between.
func fell(machine *object.Object) bool {
	if machine.Deleting() || machineReady(machine) || !hasNode(machine) {
		return false
	}
	if joined := joinedAt(machine); !joined.IsZero() {
		return laterBy(unreadySince(machine), joined, settling)
	}
	return laterBy(unreadySince(machine), machine.Part.Conditions.Get(conditionInfrastructureReady).TrueSince(), lateLimit)
}

// joining reports whether a Machine is on its way to being ready for the first time.
func joining(machine *object.Object) bool {
	if machine.Deleting() || machineReady(machine) {
		return false
	}
	return !hasNode(machine) || !joinedAt(machine).IsZero() && !laterBy(unreadySince(machine), joinedAt(machine), promptly)
}

// providerReady reads the contract's flag, or the Ready condition of a provider that sets no flag.
func providerReady(o *object.Object) bool {
	return o.Part.Provisioned || o.Part.Conditions.Get(conditionReady).IsTrue()
}

// sinceOf is the time on a condition of any status, or zero if it is absent.
func sinceOf(condition *object.Condition) time.Time {
	if condition == nil {
		return time.Time{}
	}
	return condition.Since
}

// unmetSince is when a condition stopped being True, or zero if it is True or absent.
func unmetSince(condition *object.Condition) time.Time {
	if !condition.Unmet() {
		return time.Time{}
	}
	return condition.Since
}

package lifecycle

import (
	"slices"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

// tooFast is a time in which no control plane comes up.
const tooFast = 20 * time.Second

// noticeMove recognises a cluster that was moved or restored. Its objects are new, but it was not provisioned here.
func (a *assessment) noticeMove() {
	m := a.memory
	if m.Moved = m.Moved || a.movingOut(); m.Moved || m.WasReady {
		return
	}
	m.Moved = slices.ContainsFunc(a.roots(), func(root *object.Object) bool { return root.Part.Restored }) ||
		a.cluster != nil && (a.cameUpAtOnce() || slices.ContainsFunc(a.withRole(object.RoleMachine), a.bornProvisioned))
}

func (a *assessment) movingOut() bool {
	return slices.ContainsFunc(a.roots(), func(root *object.Object) bool { return root.Part.MovingOut })
}

// cameUpAtOnce reports whether the status was rebuilt, as it is when a moved cluster is resumed, rather than earned.
func (a *assessment) cameUpAtOnce() bool {
	f, pauses, createdAt := &a.facts, a.memory.Pauses, a.cluster.CreatedAt
	bornPaused := len(pauses) > 0 && !laterBy(pauses[0].From, createdAt, lag)
	if a.continuous && !bornPaused || f.initialized.at.IsZero() || createdAt.IsZero() {
		return false
	}
	// A control plane makes its first Machine only once the infrastructure is ready.
	if controlPlane := a.groups[0]; controlPlane.owner != nil && len(controlPlane.machines) > 0 && !f.infrastructure.at.IsZero() {
		first := controlPlane.machines[0].CreatedAt
		switch {
		case first.After(createdAt) && !first.Before(f.infrastructure.at):
			return false
		case laterBy(f.infrastructure.at, first, lag) && f.initialized.at.Sub(f.infrastructure.at).Abs() <= tooFast:
			return true
		}
	}
	began := createdAt
	_, resumedAt := a.pauseStamps()
	if bornPaused {
		resumedAt = latest(resumedAt, pauses[0].To)
	}
	if !laterBy(resumedAt, f.initialized.at, watchLag) && !laterBy(resumedAt, createdAt, time.Hour) {
		began = latest(began, resumedAt)
	}
	// A hosted control plane can be quick. Its nodes cannot.
	return !laterBy(f.initialized.at, began, tooFast) && f.nodes.reached && !laterBy(f.nodes.at, began, 2*tooFast)
}

func (a *assessment) bornProvisioned(machine *object.Object) bool {
	joined := joinedAt(machine)
	return machine.Part.BornProvisioned && !laterBy(machine.CreatedAt, a.cluster.CreatedAt, promptly) &&
		(!machine.Part.HasStatus || !joined.IsZero() && !laterBy(joined, machine.CreatedAt, time.Minute))
}

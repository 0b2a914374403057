package lifecycle

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// maxListed bounds the nodes and finalizers that a verdict names.
const maxListed = 100

func (a *assessment) followDeletion() {
	m, parts := a.memory, slices.Concat(a.roots(), a.parts)
	if m.Phase != verdict.Deleting {
		since := a.facts.deletedAt
		if since.IsZero() {
			for _, part := range a.parts {
				since = earliest(since, part.DeletedAt)
			}
		}
		since = cmp.Or(a.past(since), a.witnessedNow())
		if a.cold {
			// What came before is gone with the parts. Only whether it got far is known.
			m.WasReady = a.facts.initialized.reached
		} else {
			a.endOpenOperations(since)
		}
		a.enter(verdict.Deleting, since)
	}
	a.followTeardown(&m.Course, parts)
}

// endOpenOperations closes the creation or update that a deletion cuts short.
func (a *assessment) endOpenOperations(at time.Time) {
	m := a.memory
	course := m.Course
	for _, group := range m.Groups {
		course.Stuck = course.Stuck || group.Stuck
	}
	course.Stuck = course.Stuck || m.TimedOut
	outcome := a.cutShort(&course, at)
	switch {
	case !m.WasReady && m.Unfinished == nil && !m.Adopted:
		m.Unfinished = &Ending{Outcome: outcome, Cause: m.Cause}
		if outcome != verdict.OutcomeUnknown {
			m.Unfinished.Seconds = m.Pauses.seconds(m.CreatedAt, at)
		}
		create := a.operation(verdict.VerbCreate, outcome, m.CreatedAt, at)
		create.Seconds, create.Cause = m.Unfinished.Seconds, m.Cause
		a.emit(create)
	case m.Change != nil:
		a.emit(a.endChange(&m.Course, outcome, at))
	}
}

// inspectDeletion finds what a deletion waits for: the deepest object that is going, with nothing going below it.
func (a *assessment) inspectDeletion(tops, parts []*object.Object) finding {
	var found finding
	for _, leaf := range a.deletionLeaves(tops, parts) {
		found = heavier(found, a.withAncestors(a.inspectGoing(leaf), leaf, tops))
	}
	return found
}

// deletionLeaves is in the order of teardown, so that the earliest stage wins among equals.
func (a *assessment) deletionLeaves(tops, parts []*object.Object) []*object.Object {
	going := func(o *object.Object) bool {
		return o.Deleting() && o.Role != object.RoleTemplate && o.Role != object.RoleStage
	}
	var leaves []*object.Object
	for _, part := range parts {
		// A HelmRelease waits for the Cluster that it installed.
		waitsForCluster := part.Kind == "HelmRelease" && a.cluster != nil
		if going(part) && !waitsForCluster && !slices.Contains(leaves, part) && len(leaves) < maxInspected &&
			!slices.ContainsFunc(a.below(part), func(child *object.Object) bool { return going(child) && child.Role != object.RoleLinked }) {
			leaves = append(leaves, part)
		}
	}
	if len(leaves) == 0 && len(tops) > 0 {
		if last := len(tops) - 1; tops[last].Deleting() {
			return tops[last:]
		}
		return tops[:1]
	}
	// Roles run from the top down, which settles it where a dump lacks the link between two objects.
	slices.SortStableFunc(leaves, func(x, y *object.Object) int {
		return cmp.Or(cmp.Compare(a.teardownOrder(x), a.teardownOrder(y)), cmp.Compare(y.Role, x.Role))
	})
	return leaves
}

const (
	orderWorkers = iota
	orderControlPlane
	orderInfrastructure
	orderRest
)

func (a *assessment) teardownOrder(o *object.Object) int {
	switch {
	case o.Role == object.RoleLinked || o.Part.Root != nil:
		return orderRest
	case o == a.controlPlane || o.Part.ControlPlane || strings.HasSuffix(o.Kind, "ControlPlane"):
		return orderControlPlane
	case o == a.infrastructure || strings.HasSuffix(o.Kind, "Cluster"):
		return orderInfrastructure
	}
	return orderWorkers
}

// withAncestors completes a chain from a leaf up to the top of what is being deleted.
func (a *assessment) withAncestors(f finding, leaf *object.Object, tops []*object.Object) finding {
	const maxDepth = 6
	for o, depth := leaf, 0; o != nil && !slices.Contains(tops, o) && depth < maxDepth; depth++ {
		o = a.ownerOf(o, object.RoleMachine, object.RoleMachineSet, object.RoleMachineDeployment, object.RoleMachinePool, object.RoleProvider, object.RoleForeign)
		f = f.under(o)
	}
	if len(tops) > 0 && !slices.Contains(tops, leaf) {
		top := tops[len(tops)-1]
		if leaf.Group == object.GroupK0rdent || leaf.Kind == "HelmRelease" {
			top = tops[0]
		}
		f = f.under(top)
	}
	return f
}

// inspectGoing says why one deleted object is still there.
func (a *assessment) inspectGoing(o *object.Object) finding {
	if stage, condition := waitOf(o); stage != "" {
		condition = cmp.Or(condition, &object.Condition{Reason: "WaitingForHook"})
		message := condition.Message
		if message == "" && stage == verdict.StageHook {
			message = strings.TrimSpace("Waiting for hooks " + strings.Join(o.Part.Hooks, ", "))
		}
		f := findingAt(o, condition.Reason, message)
		switch stage {
		case verdict.StageDrain:
			return f.because(verdict.CauseDrain, explained)
		case verdict.StageVolumeDetach:
			return f.because(verdict.CauseVolumeDetach, explained)
		default:
			return f.because(verdict.CauseFinalizer, explained)
		}
	}
	if o.Role == object.RoleDeployment {
		// Its conditions say Failed during ordinary waits, and its Cluster may be elsewhere.
		waitingFor := cmp.Or(o.Part.Conditions.Get(conditionDeleting, conditionSummary), &object.Condition{})
		f := a.judge.weigh(o, clue{reason: waitingFor.Reason, message: waitingFor.Message, current: true}, true)
		for _, c := range eventClues(a.view.Warnings[o.UID], o.DeletedAt, a.now) {
			f = heavier(f, a.judge.weigh(o, c, true))
		}
		if waitingFor.Reason == "DeletionCompleted" || waitingFor.Reason == "" {
			f = heavier(a.heldByFinalizers(o), f)
		}
		return f
	}
	if f := a.inspect(o); f.weight >= unexplained {
		return f
	}
	return a.heldByFinalizers(o)
}

func (a *assessment) heldByFinalizers(o *object.Object) finding {
	if len(o.Finalizers) == 0 {
		return findingAt(o, "Deleting", "")
	}
	return findingAt(o, "FinalizersRemain", "Held by the finalizers "+strings.Join(o.Finalizers, ", ")).because(verdict.CauseFinalizer, inferred)
}

// waitOf reads whether a Cluster or Machine waits for a hook, a drain or its volumes, and the condition that says so.
func waitOf(o *object.Object) (verdict.Stage, *object.Condition) {
	conditions := o.Part.Conditions
	if deleting := conditions.Modern(conditionDeleting); deleting.IsTrue() {
		switch {
		case strings.HasSuffix(deleting.Reason, "Hook"):
			return verdict.StageHook, deleting
		case deleting.Reason == "DrainingNode":
			return verdict.StageDrain, deleting
		case deleting.Reason == "WaitingForVolumeDetach":
			return verdict.StageVolumeDetach, deleting
		case strings.HasPrefix(deleting.Reason, "WaitingFor"), deleting.Reason == "DeletionCompleted":
			return "", nil
		}
	}
	for _, legacy := range []struct {
		conditionType string
		stage         verdict.Stage
	}{
		{"PreTerminateDeleteHookSucceeded", verdict.StageHook},
		{"VolumeDetachSucceeded", verdict.StageVolumeDetach},
		{"DrainingSucceeded", verdict.StageDrain},
		{"PreDrainDeleteHookSucceeded", verdict.StageHook},
	} {
		if condition := conditions.Get(legacy.conditionType); condition.IsFalse() {
			return legacy.stage, condition
		}
	}
	// The kubeadm control plane's own hook is on every one of its Machines.
	if slices.ContainsFunc(o.Part.Hooks, func(hook string) bool { return !strings.HasSuffix(hook, "/kcp-cleanup") }) {
		return verdict.StageHook, nil
	}
	return "", nil
}

// describeDeletion says how far the deletion of a cluster or a pool has come.
func (a *assessment) describeDeletion(since time.Time, tops, parts []*object.Object) *verdict.Deletion {
	deletion := &verdict.Deletion{Since: since, Stage: a.deletionStage(tops, parts), RemainingNodes: []string{}, Finalizers: []verdict.Finalizers{}}
	nodes := map[string]bool{}
	for _, part := range parts {
		if part.Role == object.RoleMachine {
			deletion.RemainingMachines++
		}
		for _, node := range part.Part.Nodes {
			if !nodes[node] && len(nodes) < maxListed {
				nodes[node], deletion.RemainingNodes = true, append(deletion.RemainingNodes, node)
			}
		}
		if len(part.Finalizers) > 0 && len(deletion.Finalizers) < maxListed {
			deletion.Finalizers = append(deletion.Finalizers, verdict.Finalizers{Kind: part.Kind, Name: part.Name, Finalizers: part.Finalizers})
		}
	}
	// A pool without Machines has one machine for each node.
	for _, pool := range parts {
		if pool.Role == object.RoleMachinePool && !slices.ContainsFunc(a.below(pool), func(o *object.Object) bool { return o.Role == object.RoleMachine }) {
			deletion.RemainingMachines += len(pool.Part.Nodes)
		}
	}
	slices.Sort(deletion.RemainingNodes)
	return deletion
}

func (a *assessment) deletionStage(tops, parts []*object.Object) verdict.Stage {
	for _, o := range slices.Concat(tops, a.deletionLeaves(tops, parts)) {
		if stage, _ := waitOf(o); stage != "" && o.Deleting() {
			return stage
		}
	}
	first := orderRest
	for _, part := range parts {
		isCore := part.Group == object.GroupCAPI || part == a.controlPlane || part == a.infrastructure
		if part.Role != object.RoleTemplate && part.Role != object.RoleStage && (isCore || part.Deleting()) {
			first = min(first, a.teardownOrder(part))
		}
	}
	return [...]verdict.Stage{verdict.StageWorkers, verdict.StageControlPlane, verdict.StageInfrastructure, verdict.StageFinalizers}[first]
}

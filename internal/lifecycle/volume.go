package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// rescheduling is how long a claim may be without a node and still keep the start of its first try.
const rescheduling = 5 * time.Minute

// ClaimView is one claim and what bears on it. All but Claim may be absent.
type ClaimView struct {
	Claim  *object.Object
	Class  *object.Object
	Volume *object.Object
	Pods   []*object.Object
	Events []*object.Event
	// ClassesKnown says that a class that is not in sight does not exist.
	ClassesKnown bool
	Continuous   bool
	Stale        bool
}

// ClaimMemory is what a claim forgets. The zero value remembers nothing.
type ClaimMemory struct {
	Last *verdict.Volume
	// StartedAt survives rescheduling. It is Exact unless it is only when the claim was first seen.
	StartedAt time.Time
	Exact     bool
}

// ClaimResult is a verdict on a claim and what follows from it.
type ClaimResult struct {
	Memory     ClaimMemory
	Operations []verdict.Operation
	Due        time.Time
}

type claimAssessment struct {
	judge *Judge
	*ClaimView
	now  time.Time
	last *verdict.Volume
	v    *verdict.Volume
	ClaimResult
}

// AssessClaim judges one PersistentVolumeClaim. The verdict is the Last of the memory that it returns.
func (j *Judge) AssessClaim(view *ClaimView, remembered ClaimMemory, now time.Time) ClaimResult {
	o, claim := view.Claim, view.Claim.Claim
	v := &verdict.Volume{
		Namespace: o.Namespace, Name: o.Name, UID: o.UID, Provisioner: claim.Provisioner, StorageClass: claim.Class,
		CreatedAt: o.CreatedAt, Clone: claim.Clone, Stale: view.Stale, Finalizers: o.Finalizers,
	}
	if view.Class != nil {
		v.Provisioner = cmp.Or(v.Provisioner, view.Class.Class.Provisioner)
	}
	a := &claimAssessment{judge: j, ClaimView: view, now: now, last: cmp.Or(remembered.Last, &verdict.Volume{}), v: v}
	a.Memory = remembered
	a.Memory.Last = v
	v.Static = a.isStatic()
	v.ReadySeconds, v.Late = a.last.ReadySeconds, a.last.Late
	if claim.Phase == "Bound" || claim.Phase == "Lost" {
		a.timeBind()
	}
	switch {
	case o.Deleting():
		a.judgeDeleting()
	case claim.Phase == "Lost":
		a.judgeLost()
	case claim.Phase == "Bound":
		a.enter(verdict.Bound, a.boundAt())
	case a.isIdle():
		a.enter(verdict.WaitingForConsumer, cmp.Or(a.seenNow(), o.CreatedAt))
	default:
		a.judgePending()
	}
	return a.ClaimResult
}

func (a *claimAssessment) seenNow() time.Time {
	if !a.Continuous || a.last.Phase == "" {
		return time.Time{}
	}
	return a.now.UTC().Truncate(time.Second)
}

func (a *claimAssessment) enter(phase verdict.Phase, since time.Time) {
	a.v.Phase, a.v.PhaseSince = phase, believable(since, a.now)
	if a.last.Phase == phase && !a.last.PhaseSince.IsZero() && phase != verdict.Provisioning {
		a.v.PhaseSince = a.last.PhaseSince
	}
}

// overdue reports whether a limit has run out, and otherwise asks to be judged again when it does.
func (a *claimAssessment) overdue(from time.Time, limit time.Duration, was bool) bool {
	if deadline := from.Add(limit); deadline.After(a.now) {
		a.Due = earliest(a.Due, deadline)
		return false
	}
	return was || !a.Stale
}

func (a *claimAssessment) isStatic() bool {
	claim := a.Claim.Claim
	switch {
	case a.Volume != nil && claim.Phase == "Bound":
		return !a.Volume.Volume.Dynamic
	case claim.Provisioner != "":
		return false
	}
	return claim.VolumeName != "" || claim.Class == "" || a.Class != nil && a.Class.Class.Provisioner == "kubernetes.io/no-provisioner"
}

func (a *claimAssessment) event(reasons ...string) *object.Event {
	var first *object.Event
	for _, event := range a.Events {
		if slices.Contains(reasons, event.Reason) && (first == nil || event.FirstSeen.Before(first.FirstSeen)) {
			first = event
		}
	}
	return first
}

func (a *claimAssessment) waitsForConsumer() bool {
	if a.Class != nil {
		return a.Class.Class.WaitForConsumer
	}
	return a.Claim.Claim.NodeSelected || a.event("WaitForFirstConsumer", "WaitForPodScheduled") != nil
}

// isIdle reports whether nothing has asked for the claim yet. Where its class cannot be read, nothing is guessed.
func (a *claimAssessment) isIdle() bool {
	claim := a.Claim.Claim
	if claim.NodeSelected || claim.VolumeName != "" {
		return false
	}
	unreadable := a.Class == nil && claim.Class != "" && !a.ClassesKnown && claim.Provisioner == "" && a.event("ProvisioningFailed") == nil
	return a.waitsForConsumer() || unreadable
}

// start fixes when the claim's clock began.
func (a *claimAssessment) start() {
	memory := &a.Memory
	if a.last.Phase == verdict.WaitingForConsumer && a.now.Sub(a.last.PhaseSince) > rescheduling {
		memory.StartedAt, memory.Exact = time.Time{}, false
	}
	if memory.Exact {
		return
	}
	startedAt := a.Claim.CreatedAt
	if a.waitsForConsumer() && (a.Claim.Claim.NodeSelected || a.Claim.Claim.VolumeName == "") {
		startedAt = a.Claim.Claim.SelectedAt
		if first := a.event("ExternalProvisioning", "Provisioning", "ProvisioningFailed"); startedAt.IsZero() && first != nil {
			startedAt = first.FirstSeen
		}
		if startedAt.IsZero() && a.last.Phase == verdict.WaitingForConsumer {
			startedAt = a.seenNow()
		}
	}
	startedAt = believable(startedAt, a.now)
	memory.Exact = !startedAt.IsZero()
	memory.StartedAt = cmp.Or(startedAt, memory.StartedAt, a.now.UTC().Truncate(time.Second))
}

func (a *claimAssessment) limits() (slow, stuck time.Duration) {
	limits := a.judge.Limits.Volumes
	if a.v.Clone {
		return limits.CloneStuck / 2, limits.CloneStuck
	}
	return limits.Slow, limits.Stuck
}

func (a *claimAssessment) judgePending() {
	a.start()
	v, startedAt := a.v, a.Memory.StartedAt
	a.enter(verdict.Provisioning, startedAt)
	slow, stuck := a.limits()
	v.Slow, v.Stuck = a.overdue(startedAt, slow, a.last.Slow), a.overdue(startedAt, stuck, a.last.Stuck)

	var found finding
	recurs := false
	for _, c := range eventClues(a.Events, time.Time{}, a.now) {
		found, recurs = heavier(found, a.judge.weigh(a.Claim, c, false, v.StorageClass)), recurs || c.current
	}
	// A healthy volume can outlast one call's time-out, and a clone fails until its source is ready.
	v.Failing = recurs && (v.Slow || found.weight == decisive && !v.Clone)
	if v.Failing {
		for _, event := range a.Events {
			if expiry := event.LastSeen.Add(recurrence + time.Second); event.Warning && expiry.After(a.now) {
				a.Due = earliest(a.Due, expiry)
			}
		}
	}
	if !found.found() {
		found = a.silentFinding()
	}
	if v.InTrouble() {
		v.Diagnosis = found.diagnosis()
	}
}

// silentFinding explains a pending claim that has no Warning.
func (a *claimAssessment) silentFinding() finding {
	claim := a.Claim.Claim
	config := func(reason, message, advice string) finding {
		f := findingAt(a.Claim, reason, message).because(verdict.CauseConfig, explained)
		f.advice = advice
		return f
	}
	switch {
	case claim.VolumeName != "":
		return config("VolumeNotBound", fmt.Sprintf("The claim names the volume %s, which does not exist or is not free", claim.VolumeName),
			"Create or release that volume, or recreate the claim without volumeName.")
	case a.v.Static:
		return config("FailedBinding", "No existing volume matches, and the claim has no storage class that provisions one",
			"Create a matching volume, or recreate the claim with a storage class.")
	case a.Class == nil && a.ClassesKnown && claim.Provisioner == "":
		return config("StorageClassNotFound", fmt.Sprintf("The storage class %s does not exist", claim.Class),
			"Create the storage class, or recreate the claim with one that exists.")
	}
	message := "No provisioner has made a volume"
	if a.v.Provisioner != "" {
		message = fmt.Sprintf("The provisioner %s has not made a volume, and has reported no error", a.v.Provisioner)
	}
	return findingAt(a.Claim, "ExternalProvisioning", message).because(verdict.CauseProvisioner, inferred)
}

func (a *claimAssessment) boundAt() time.Time {
	at := a.Claim.Claim.BoundAt
	if a.Volume != nil {
		at = cmp.Or(at, a.Volume.Volume.BoundAt)
	}
	return cmp.Or(believable(at, a.now), a.seenNow())
}

// timeBind reports the bind of a claim that is, or once was, bound, the first time that this is seen.
func (a *claimAssessment) timeBind() {
	v, boundAt := a.v, a.boundAt()
	if a.last.Phase != "" && a.last.Phase != verdict.Provisioning && a.last.Phase != verdict.WaitingForConsumer || v.Static {
		return
	}
	a.start()
	// A restored claim is created with the marks of a bind that happened elsewhere.
	restored := a.last.Phase == "" && boundAt.Equal(a.Claim.CreatedAt)
	if a.Memory.Exact && !restored {
		slow, _ := a.limits()
		v.ReadySeconds, v.Late = Pauses(nil).seconds(a.Memory.StartedAt, boundAt), laterBy(boundAt, a.Memory.StartedAt, slow)
	}
	create := claimOperation(v, verdict.VerbCreate, verdict.OutcomeSucceeded, a.Memory.StartedAt, boundAt)
	create.Seconds = v.ReadySeconds
	a.Operations = append(a.Operations, create)
}

func (a *claimAssessment) judgeLost() {
	claim := a.Claim.Claim
	f := findingAt(a.Claim, "ClaimLost", fmt.Sprintf("The volume %s is gone or belongs to another claim", claim.VolumeName))
	since := claim.StatusAt
	if event := a.event("ClaimLost", "ClaimMisbound"); event != nil {
		since = cmp.Or(since, event.FirstSeen)
	}
	a.enter(verdict.Lost, cmp.Or(since, a.seenNow()))
	f.cause, f.advice = verdict.CauseConfig, "Recreate the PersistentVolume if its disk still exists, or restore the data from a backup."
	a.v.Diagnosis = f.diagnosis()
}

func (a *claimAssessment) judgeDeleting() {
	v, o := a.v, a.Claim
	a.enter(verdict.Deleting, cmp.Or(believable(o.DeletedAt, a.now), a.now))
	if len(a.Operations) == 0 {
		a.Operations = abandonedCreate(a.last, v.PhaseSince)
	}
	if v.Stuck = a.overdue(v.PhaseSince, a.judge.Limits.Volumes.Deleting, a.last.Stuck && a.last.Phase == verdict.Deleting); !v.Stuck {
		return
	}
	f := findingAt(o, "FinalizersRemain", "Held by the finalizers "+strings.Join(o.Finalizers, ", "))
	advice := ""
	if slices.Contains(o.Finalizers, "kubernetes.io/pvc-protection") {
		advice = "Delete the Pods that use the claim, finished ones too: `kubectl describe pvc` lists them under Used By."
		if len(a.Pods) > 0 {
			pod := slices.MinFunc(a.Pods, func(x, y *object.Object) int { return cmp.Compare(x.Name, y.Name) })
			f = findingAt(pod, pod.Pod.Phase, "The Pod still uses the claim, which keeps the finalizer kubernetes.io/pvc-protection on it").under(o)
		}
	}
	f.cause, f.advice = verdict.CauseFinalizer, advice
	v.Diagnosis = f.diagnosis()
}

// EndClaim lists the operations that end when a claim is gone. at is zero if it went at an unknown time.
func EndClaim(last *verdict.Volume, at time.Time) []verdict.Operation {
	deletion := claimOperation(last, verdict.VerbDelete, verdict.OutcomeSucceeded, time.Time{}, at)
	if last.Phase == verdict.Deleting {
		deletion.StartedAt, deletion.Seconds = last.PhaseSince, Pauses(nil).seconds(last.PhaseSince, at)
	}
	return append(abandonedCreate(last, at), deletion)
}

func abandonedCreate(last *verdict.Volume, at time.Time) []verdict.Operation {
	if last.Phase != verdict.Provisioning || last.Static {
		return nil
	}
	create := claimOperation(last, verdict.VerbCreate, verdict.OutcomeAbandoned, last.PhaseSince, at)
	switch {
	case last.Stuck || last.Failing:
		create.Outcome = verdict.OutcomeFailed
	case at.IsZero():
		create.Outcome = verdict.OutcomeUnknown
	}
	create.Seconds, create.Cause = Pauses(nil).seconds(last.PhaseSince, at), last.Cause
	return []verdict.Operation{create}
}

func claimOperation(v *verdict.Volume, verb verdict.Verb, outcome verdict.Outcome, startedAt, endedAt time.Time) verdict.Operation {
	return verdict.Operation{
		Kind: verdict.KindVolume, Namespace: v.Namespace, Name: v.Name, UID: v.UID,
		Provider: cmp.Or(v.Provisioner, unknownProvider), StorageClass: v.StorageClass,
		Verb: verb, Outcome: outcome, StartedAt: startedAt, EndedAt: endedAt,
	}
}

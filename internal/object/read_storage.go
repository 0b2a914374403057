package object

import (
	"cmp"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

func (r *reader) readClaim() *Claim {
	claim := &Claim{Phase: r.word(r.object(r.doc.status, "status").Get("phase"), "status.phase")}
	for key, value := range r.object(r.doc.spec, "spec").ForEach {
		switch key.Str {
		case "storageClassName":
			claim.Class = r.word(value, "spec.storageClassName")
		case "volumeName":
			claim.VolumeName = r.name(value, "spec.volumeName")
		case "dataSource", "dataSourceRef":
			claim.Clone = claim.Clone || value.IsObject()
		}
	}
	for key, value := range r.annotations.ForEach {
		switch key.Str {
		case "volume.kubernetes.io/storage-provisioner", "volume.beta.kubernetes.io/storage-provisioner":
			claim.Provisioner = r.word(value, "metadata.annotations")
		case "volume.beta.kubernetes.io/storage-class":
			claim.Class = r.word(value, "metadata.annotations")
		case "volume.kubernetes.io/selected-node":
			claim.NodeSelected = value.Str != ""
		}
	}
	// A claim has no phase times. The last write of the manager that owns a field dates that field.
	for _, entry := range r.managedFields.ForEach {
		at := r.time(entry.Get("time"), "a time in metadata.managedFields")
		date := func(moment *time.Time, field string) {
			if strings.Contains(entry.Raw, field) && (moment.IsZero() || at.Before(*moment)) {
				*moment = at
			}
		}
		date(&claim.SelectedAt, `"f:volume.kubernetes.io/selected-node"`)
		date(&claim.BoundAt, `"f:pv.kubernetes.io/bind-completed"`)
		date(&claim.StatusAt, `"f:phase"`)
	}
	return claim
}

func (r *reader) readClass() *Class {
	return &Class{
		Provisioner:     r.word(r.doc.whole.Get("provisioner"), "provisioner"),
		WaitForConsumer: r.doc.whole.Get("volumeBindingMode").Str == "WaitForFirstConsumer",
	}
}

func (r *reader) readVolume(o *Object) *Volume {
	volume := &Volume{Dynamic: r.annotations.Get(gjson.Escape("pv.kubernetes.io/provisioned-by")).Exists()}
	if r.doc.status.Get("phase").Str == "Bound" {
		volume.BoundAt = cmp.Or(r.time(r.doc.status.Get("lastPhaseTransitionTime"), "status.lastPhaseTransitionTime"), o.CreatedAt)
	}
	return volume
}

func (r *reader) readPod() *Pod {
	pod := &Pod{Phase: r.word(r.doc.status.Get("phase"), "status.phase")}
	for _, name := range r.doc.spec.Get("volumes.#.persistentVolumeClaim.claimName").ForEach {
		pod.Claims = append(pod.Claims, r.name(name, "claimName"))
	}
	return pod
}

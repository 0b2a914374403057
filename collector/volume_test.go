package collector

import (
	"testing"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

func volumeFleet() verdict.Fleet {
	return verdict.Fleet{
		Synced:       true,
		BoundVolumes: map[verdict.VolumeClass]int{{Provisioner: "csi", StorageClass: "fast"}: 20000},
		Volumes: []*verdict.Volume{{
			Namespace: "ns", Name: "data", Provisioner: "csi", StorageClass: "fast", Phase: verdict.Provisioning, PhaseSince: at(0), Slow: true,
		}},
	}
}

func TestBoundClaimsAreOnlyCounted(t *testing.T) {
	const claim, class = `namespace="ns",persistentvolumeclaim="data"`, `provider="csi",storage_class="fast"`
	expect(t, scrape(t, New(Options{Fleet: volumeFleet, Volumes: true})), "provisioning_volume",
		`_failing{`+claim+`} 0`,
		`_phase{`+claim+`,phase="Provisioning",`+class+`} 1`,
		`_phase_transition_timestamp_seconds{`+claim+`,phase="Provisioning"} 1000`,
		`_slow{`+claim+`} 1`,
		`_stuck{`+claim+`} 0`,
		`s{phase="Bound",`+class+`} 20000`,
		`s{phase="Deleting",`+class+`} 0`,
		`s{phase="Lost",`+class+`} 0`,
		`s{phase="Provisioning",`+class+`} 1`,
		`s{phase="WaitingForConsumer",`+class+`} 0`)
}

func TestVolumesCanBeTurnedOff(t *testing.T) {
	expect(t, scrape(t, New(Options{Fleet: volumeFleet})), "provisioning_volume")
}

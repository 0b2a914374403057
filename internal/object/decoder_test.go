package object_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

func manifest(apiVersion, kind, rest string) string {
	return `{"apiVersion":"` + apiVersion + `","kind":"` + kind + `","metadata":{"name":"a","namespace":"n","labels":{"team":"x"}}` + rest + `}`
}

func decode(t *testing.T, raw string) *object.Object {
	t.Helper()
	o, err := object.NewDecoder(object.Settings{}, object.Options{Volumes: true}).Decode([]byte(raw))
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestTheThreeStatusLayoutsReadAlike(t *testing.T) {
	const (
		legacy = `[{"type":"ControlPlaneInitialized","status":"True","lastTransitionTime":"2024-01-01T00:00:00Z"}]`
		// Stamped by an upgrade, years later.
		modern = `[{"type":"ControlPlaneInitialized","status":"True","lastTransitionTime":"2026-01-01T00:00:00Z"}]`
		oldRef = `,"spec":{"infrastructureRef":{"apiVersion":"infrastructure.cluster.x-k8s.io/v1beta2","kind":"AWSCluster","name":"a"},"topology":{"class":"c"}}`
		newRef = `,"spec":{"infrastructureRef":{"apiGroup":"infrastructure.cluster.x-k8s.io","kind":"AWSCluster","name":"a"},"topology":{"classRef":{"name":"c"}}}`
		flags  = `"infrastructureReady":true,"controlPlaneReady":true,"failureMessage":"boom"`
	)
	for name, raw := range map[string]string{
		"v1beta1":      manifest("cluster.x-k8s.io/v1beta1", "Cluster", oldRef+`,"status":{`+flags+`,"conditions":`+legacy+`}`),
		"transitional": manifest("cluster.x-k8s.io/v1beta1", "Cluster", oldRef+`,"status":{`+flags+`,"conditions":`+legacy+`,"v1beta2":{"conditions":`+modern+`}}`),
		"v1beta2": manifest("cluster.x-k8s.io/v1beta2", "Cluster", newRef+`,"status":{"conditions":`+modern+
			`,"initialization":{"infrastructureProvisioned":true,"controlPlaneInitialized":true},"deprecated":{"v1beta1":{"failureMessage":"boom","conditions":`+legacy+`}}}`),
	} {
		part := decode(t, raw).Part
		initialized := part.Conditions.Get("ControlPlaneInitialized")
		if !part.Provisioned || !part.Initialized || part.Failure != "boom" || part.Provider != "aws" || part.Root.Template != "c" ||
			part.Infrastructure.Group != "infrastructure.cluster.x-k8s.io" || initialized.TrueSince().Year() != 2024 || initialized.Legacy != (name == "v1beta1") {
			t.Errorf("%s: got %+v", name, part)
		}
	}
}

func TestAMachinePoolsLegacyReadyCountWins(t *testing.T) {
	pool := decode(t, manifest("cluster.x-k8s.io/v1beta2", "MachinePool", `,"status":{"deprecated":{"v1beta1":{"readyReplicas":1}},"readyReplicas":3}`))
	if got := pool.Part.Replicas.Ready.Or(-1); got != 1 {
		t.Errorf("got %d ready", got)
	}
}

func TestBothEventAPIsReadAlike(t *testing.T) {
	const ref = `{"apiVersion":"cluster.x-k8s.io/v1beta2","kind":"Machine","name":"m","uid":"u"}`
	core := decode(t, manifest("v1", "Event", `,"involvedObject":`+ref+`,"reason":"R","message":"m","type":"Warning","count":4,"eventTime":null,
		"firstTimestamp":"2026-01-01T00:00:00Z","lastTimestamp":"2026-01-01T00:05:00Z"`)).Event
	series := decode(t, manifest("events.k8s.io/v1", "Event", `,"regarding":`+ref+`,"reason":"R","note":"m","type":"Warning",
		"eventTime":"2026-01-01T00:00:00.000000Z","series":{"count":4,"lastObservedTime":"2026-01-01T00:05:00.000000Z"}`)).Event
	series.UID = core.UID
	if !reflect.DeepEqual(core, series) || core.Count != 4 || core.LastSeen.Sub(core.FirstSeen) != 5*time.Minute || core.Message != "m" {
		t.Errorf("got %+v and %+v", core, series)
	}
}

func TestWrongTypesAreAProblemOnlyWhereTheSchemaIsKnown(t *testing.T) {
	for raw, want := range map[string]string{
		manifest("cluster.x-k8s.io/v1beta2", "MachineDeployment", `,"spec":{"replicas":"three"}`):                            "spec.replicas is not a count",
		manifest("cluster.x-k8s.io/v1beta2", "Machine", `,"status":{"conditions":[{"lastTransitionTime":"noon"}]}`):          "a condition's lastTransitionTime is not a time",
		manifest("infrastructure.cluster.x-k8s.io/v1", "OddCluster", `,"status":{"conditions":7}`):                           "status.conditions is not a list",
		manifest("infrastructure.cluster.x-k8s.io/v1", "OddCluster", `,"spec":{"version":{"major":1}},"status":{"phase":2}`): "",
	} {
		if got := decode(t, raw).Problem; got != want {
			t.Errorf("%s: got %q, want %q", raw, got, want)
		}
	}
}

func TestTimesAsOtherToolsRewriteThemReadAlike(t *testing.T) {
	for _, text := range []string{"2026-01-15T12:00:00Z", "2026-01-15 12:00:00Z", "2026-01-15 13:00:00+01:00", "2026-01-15T12:00:00.000+0000"} {
		o := decode(t, manifest("cluster.x-k8s.io/v1beta2", "Machine", `,"status":{"lastUpdated":"`+text+`"}`))
		if !o.Part.PhaseAt.Equal(time.Date(2026, 1, 15, 12, 0, 0, 0, time.UTC)) || o.Problem != "" {
			t.Errorf("%s: got %s, %q", text, o.Part.PhaseAt, o.Problem)
		}
	}
}

func TestAHugeMessageKeepsItsEndsAndLosesItsSecrets(t *testing.T) {
	message := "outer: " + strings.Repeat("é ", 400_000) + "arn:aws:iam::123456789012:role/x AccessDenied"
	got := decode(t, manifest("cluster.x-k8s.io/v1beta1", "Machine", `,"status":{"failureMessage":"`+message+`"}`)).Part.Failure
	if len(got) > object.MaxMessageLength || !utf8.ValidString(got) || !strings.HasPrefix(got, "outer") ||
		!strings.HasSuffix(got, "AccessDenied") || strings.Contains(got, "123456789012") {
		t.Errorf("got %d bytes ending in %q", len(got), got[len(got)-60:])
	}
}

func TestWhatMayHoldSecretsIsNeverRead(t *testing.T) {
	decoder := object.NewDecoder(object.Settings{}, object.Options{})
	for _, kind := range []object.GroupKind{{Kind: "Secret"}, {Kind: "ConfigMap"}, {Group: "bootstrap.cluster.x-k8s.io", Kind: "KubeadmConfig"}} {
		_, err := decoder.DecodeAs(kind, []byte(manifest("v1", kind.Kind, "")))
		stage := object.Stage{Name: "s", Group: kind.Group, Kind: kind.Kind, Field: "data.key"}
		if decoder.Interest(kind) != object.Ignore || !errors.Is(err, object.ErrUnrelated) || stage.Validate() == nil {
			t.Errorf("%s can be read", kind)
		}
	}
}

func TestTheSelectorExcludesByLabel(t *testing.T) {
	for team, excluded := range map[string]bool{"x": false, "y": true} {
		decoder := object.NewDecoder(object.Settings{}, object.Options{Selector: labels.SelectorFromSet(labels.Set{"team": team})})
		if o, err := decoder.Decode([]byte(manifest("cluster.x-k8s.io/v1beta2", "Cluster", ""))); err != nil || o.Part.Excluded != excluded {
			t.Errorf("team=%s: got %+v, %v", team, o, err)
		}
	}
}

func TestTheShippedProvidersAreValid(t *testing.T) {
	if err := (object.Settings{Providers: object.BuiltinProviders()}).Validate(); err != nil {
		t.Error(err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(manifest("cluster.x-k8s.io/v1beta2", "Cluster", `,"spec":{"topology":[]},"status":{"workers":1,"initialization":{"initialization":[]}}`))
	f.Add(manifest("k0rdent.mirantis.com/v1beta1", "ClusterDeployment", `,"status":{"services":[1,{"name":{}}]}`))
	f.Add(manifest("v1", "PersistentVolumeClaim", `,"spec":"x`))
	decoder := object.NewDecoder(object.Settings{}, object.Options{Volumes: true})
	f.Fuzz(func(t *testing.T, raw string) {
		if o, err := decoder.Decode([]byte(raw)); err == nil && (o.Name == "" || o.UID == "" || !utf8.ValidString(o.Name)) {
			t.Errorf("got %+v", o)
		}
	})
}

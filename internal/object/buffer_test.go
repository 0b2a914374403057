package object_test

import (
	"bytes"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/source/file"
)

func TestAnObjectKeepsNothingOfTheBufferThatItWasReadFrom(t *testing.T) {
	settings := object.Settings{Stages: []object.Stage{
		{Name: "probe", Group: object.GroupCAPI, Kind: "Cluster", Condition: "RemoteConnectionProbe"},
		{Name: "host", Group: object.GroupCAPI, Kind: "Cluster", Field: "spec.controlPlaneEndpoint.host"},
	}}
	// Each has a vocabulary of its own, so that a word that points into a buffer spoils only one side.
	steady, reusing := object.NewDecoder(settings, object.Options{Volumes: true}), object.NewDecoder(settings, object.Options{Volumes: true})
	for _, pattern := range []string{"cases/*/objects.yaml", "recordings/*.jsonl.gz", "reconstructed/*.jsonl.gz"} {
		paths, err := filepath.Glob("../../testdata/" + pattern)
		if err != nil || len(paths) == 0 {
			t.Fatalf("no files match %s: %v", pattern, err)
		}
		for _, path := range paths {
			changes, err := file.Read(steady, path)
			if err != nil {
				t.Fatal(err)
			}
			for _, change := range changes {
				want, _ := steady.Decode(change.Raw)
				buffer := bytes.Clone(change.Raw)
				got, _ := reusing.Decode(buffer)
				clear(buffer)
				if !reflect.DeepEqual(got, want) {
					t.Fatalf("%s: an object changed with its buffer: %s", path, change.Raw)
				}
			}
		}
	}
}

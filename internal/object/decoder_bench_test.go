package object_test

import (
	"os"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

func BenchmarkDecodeAReadyCluster(b *testing.B) {
	snapshot, err := os.ReadFile("../../testdata/snapshots/ha-ready.json")
	if err != nil {
		b.Fatal(err)
	}
	var objects [][]byte
	var size int64
	for _, item := range gjson.GetBytes(snapshot, `items.#(kind!="Event")#|@ugly`).Array() {
		objects, size = append(objects, []byte(item.Raw)), size+int64(len(item.Raw))
	}
	decoder := object.NewDecoder(object.Settings{}, object.Options{})
	b.SetBytes(size)
	b.ReportAllocs()
	for b.Loop() {
		for _, raw := range objects {
			if _, err := decoder.Decode(raw); err != nil {
				b.Fatal(err)
			}
		}
	}
}

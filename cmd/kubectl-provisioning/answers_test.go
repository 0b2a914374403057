package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// expectation lists the accepted answers for a case, a recording or one claim of it.
type expectation struct {
	Kind, Namespace, Name, At string
	Phase, Phases             []verdict.Phase
	OptionalPhases            []verdict.Phase
	Cause                     []verdict.Cause
	Blocker                   []string
	Page                      bool
	ReadySeconds              *float64
	Volumes                   map[string]expectation
}

// plugin is the path of the built binary.
type plugin string

func (p plugin) run(t *testing.T, stdin []byte, args ...string) ([]byte, int) {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), string(p), args...)
	cmd.Stdin, cmd.Stderr, cmd.Env = bytes.NewReader(stdin), &stderr, []string{}
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() < 3 {
		return out, exit.ExitCode()
	} else if err != nil {
		t.Fatalf("%v: %v\n%s", args, err, &stderr)
	}
	return out, 0
}

func decode[T any](t *testing.T, data []byte) T {
	t.Helper()
	var value T
	if err := json.Unmarshal(data, &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func read[T any](t *testing.T, path string) T {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return decode[T](t, data)
}

func TestTheBuiltBinaryGivesEveryExpectedAnswer(t *testing.T) {
	p := plugin(filepath.Join(t.TempDir(), "kubectl-provisioning"))
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", string(p), ".").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	cases, _ := filepath.Glob("../../testdata/cases/*/expect.json")
	recordings := read[map[string]expectation](t, "../../testdata/recordings/expect.json")
	if len(cases) == 0 || len(recordings) == 0 {
		t.Fatal("no cases or no recordings")
	}
	for _, path := range cases {
		folder := filepath.Dir(path)
		t.Run(filepath.Base(folder), func(t *testing.T) {
			want := read[expectation](t, path)
			if want.At = "2026-01-15T12:00:00Z"; want.Kind == "volume" {
				want.Volumes = map[string]expectation{want.Name: want}
			}
			p.check(t, filepath.Join(folder, "objects.yaml"), want)
		})
	}
	for name, want := range recordings {
		t.Run(name, func(t *testing.T) {
			path := "../../testdata/recordings/" + name + ".jsonl.gz"
			p.check(t, path, want)
			p.checkPhases(t, path, want)
		})
	}
}

func (p plugin) check(t *testing.T, path string, want expectation) {
	out, _ := p.run(t, nil, "status", "-f", path, "--at", want.At, "--format=json")
	status := decode[verdict.Status](t, out)
	for name, want := range want.Volumes {
		at := slices.IndexFunc(status.Volumes, func(v *verdict.Volume) bool { return v.Name == name })
		if at < 0 {
			t.Fatalf("claim %s is missing", name)
		}
		v := status.Volumes[at]
		want.check(t, name, v.Phase, v.Pages(), v.Diagnosis, v.ReadySeconds)
	}
	if want.Volumes == nil {
		at := slices.IndexFunc(status.Clusters, func(c *verdict.Cluster) bool { return want.Name == "" || c.Name == want.Name })
		if at < 0 {
			t.Fatal("the cluster is missing")
		}
		c := status.Clusters[at]
		want.check(t, c.Name, c.Phase, c.Pages(), c.Diagnosis, c.ReadySeconds)
		if _, code := p.run(t, nil, "health", c.Name, "-f", path, "--at", want.At); (code != 0) != want.Page && c.Phase != verdict.Degraded {
			t.Errorf("health exits with %d, but page is %v", code, want.Page)
		}
		explained, _ := p.run(t, nil, "explain", c.Name, "-f", path, "--at", want.At)
		if want.Page && !strings.Contains(string(explained), c.Blocker.Kind+"/"+c.Blocker.Name) {
			t.Errorf("explain does not name the blocker:\n%s", explained)
		}
	}

	recording, _ := p.run(t, nil, "record", "-f", path, "--at", want.At)
	again, _ := p.run(t, recording, "status", "-f", "-", "--format=json")
	if diff := cmp.Diff(status, decode[verdict.Status](t, again)); diff != "" {
		t.Errorf("its recording gives other verdicts:\n%s", diff)
	}
}

func (want expectation) check(t *testing.T, name string, phase verdict.Phase, page bool, d verdict.Diagnosis, readySeconds *float64) {
	t.Helper()
	if !slices.Contains(want.Phase, phase) || page != want.Page {
		t.Fatalf("%s is %s with page %v, want %v with %v", name, phase, page, want.Phase, want.Page)
	}
	if len(want.Cause) > 0 && !slices.Contains(want.Cause, d.Cause) {
		t.Errorf("the cause of %s is %q, want %v", name, d.Cause, want.Cause)
	}
	if len(want.Blocker) > 0 && (d.Blocker == nil || !slices.Contains(want.Blocker, d.Blocker.Kind+"/"+d.Blocker.Name)) {
		t.Fatalf("the blocker of %s is %+v, want %v", name, d.Blocker, want.Blocker)
	}
	const tolerance = 5
	if want.ReadySeconds != nil && (readySeconds == nil || math.Abs(*readySeconds-*want.ReadySeconds) > tolerance) {
		t.Errorf("%s did not take about %v seconds", name, *want.ReadySeconds)
	}
}

func (p plugin) checkPhases(t *testing.T, path string, want expectation) {
	out, _ := p.run(t, nil, "timeline", "-f", path, "--format=json")
	var phases []verdict.Phase
	for _, update := range decode[[]verdict.Update](t, out) {
		phases = append(phases, update.Phase)
	}
	optional := func(phase verdict.Phase) bool { return slices.Contains(want.OptionalPhases, phase) }
	if got, want := slices.DeleteFunc(slices.Compact(phases), optional), slices.DeleteFunc(want.Phases, optional); !slices.Equal(got, want) {
		t.Errorf("the timeline goes through %v, want %v", got, want)
	}
}

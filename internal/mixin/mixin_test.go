package mixin

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-jsonnet/formatter"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

const root = "../.."

var (
	defaults = sync.OnceValues(func() (*Mixin, error) { return Evaluate(root+"/mixin", "") })
	// configured has a management cluster label and an objective for one provider.
	configured = sync.OnceValues(func() (*Mixin, error) {
		return Evaluate(root+"/mixin", `import '../alerts/tests/configured/config.libsonnet'`)
	})
)

func must[T any](t *testing.T, get func() (T, error)) T {
	t.Helper()
	value, err := get()
	if err != nil {
		t.Fatal(err)
	}
	return value
}

func read(t *testing.T, path string) string {
	t.Helper()
	return string(must(t, func() ([]byte, error) { return os.ReadFile(path) }))
}

func allRules(m *Mixin) []Rule {
	var rules []Rule
	for _, group := range slices.Concat(m.Rules.Groups, m.Alerts.Groups) {
		rules = append(rules, group.Rules...)
	}
	return rules
}

func alerts(m *Mixin) []Rule {
	return slices.DeleteFunc(allRules(m), func(rule Rule) bool { return rule.Alert == "" })
}

func TestCommittedFilesAreCurrent(t *testing.T) {
	files := must(t, must(t, defaults).Files)
	for name, want := range files {
		if read(t, filepath.Join(root, name)) != string(want) {
			t.Errorf("%s is out of date: run make generate", name)
		}
	}
	for _, pattern := range []string{"alerts/*.yaml", "dashboards/*"} {
		for _, path := range must(t, func() ([]string, error) { return filepath.Glob(filepath.Join(root, pattern)) }) {
			if name := strings.TrimPrefix(filepath.ToSlash(path), root+"/"); files[name] == nil {
				t.Errorf("%s does not come from the mixin", name)
			}
		}
	}
}

func TestJsonnetIsFormatted(t *testing.T) {
	for _, pattern := range []string{"mixin/*.libsonnet", "mixin/*/*.libsonnet"} {
		for _, path := range must(t, func() ([]string, error) { return filepath.Glob(filepath.Join(root, pattern)) }) {
			text := read(t, path)
			if formatted, err := formatter.Format(path, text, formatter.DefaultOptions()); err != nil || formatted != text {
				t.Errorf("%s is not formatted (%v): run go run github.com/google/go-jsonnet/cmd/jsonnetfmt@v0.22.0 -i on it", path, err)
			}
		}
	}
}

func TestBadSettingsAreRefused(t *testing.T) {
	for name, test := range map[string]struct{ overrides, want string }{
		"a misspelt key":             {`{_config+:: {slo+: {clusters+: {targte: 0.9}}}}`, "unknown setting _config.slo.clusters.targte"},
		"a key outside _config":      {`{clusterLabel: 'cluster'}`, "unknown setting clusterLabel"},
		"a duration with no unit":    {`{_config+:: {thresholds+: {failedFor: 60}}}`, `"60" is not a duration`},
		"a target given in per cent": {`{_config+:: {slo+: {volumes+: {target: 99}}}}`, "slo.volumes.target is 99"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, err := Evaluate(root+"/mixin", test.overrides); err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want an error with %q", err, test.want)
			}
		})
	}
}

func TestEveryAlertIsDocumented(t *testing.T) {
	runbooks, manual := read(t, root+"/docs/runbooks.md"), read(t, root+"/docs/alerts.md")
	for _, alert := range alerts(must(t, defaults)) {
		_, section, _ := strings.Cut(runbooks, "\n## "+alert.Alert+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		for _, part := range []string{"**Meaning.**", "**Impact.**", "**Diagnose.**", "```", "**Remedy.**"} {
			if !strings.Contains(section, part) {
				t.Errorf("the runbook of %s lacks %s", alert.Alert, part)
			}
		}
		if !regexp.MustCompile(`\[` + alert.Alert + `\].*\| ` + alert.Labels["severity"] + ` \|`).MatchString(manual) {
			t.Errorf("docs/alerts.md does not list %s as %s", alert.Alert, alert.Labels["severity"])
		}
	}
	for _, cause := range verdict.Causes() {
		if !strings.Contains(runbooks, "| `"+string(cause)+"` |") {
			t.Errorf("no runbook has a remedy for %s", cause)
		}
	}
}

package main

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the flag table in docs/exporter.md")

func flagTable() string {
	var table strings.Builder
	table.WriteString("| Flag | Default | Meaning |\n|---|---|---|\n")
	for _, f := range new(flags).application().Model().Flags {
		if f.Hidden || f.Name == "help" {
			continue
		}
		preset := strings.Join(f.Default, ", ")
		if preset != "" {
			preset = "`" + preset + "`"
		}
		fmt.Fprintf(&table, "| `--%s` | %s | %s |\n", f.Name, preset, f.Help)
	}
	return table.String()
}

func TestTheDocsListEveryFlag(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the table includes --web.systemd-socket, which only Linux has")
	}
	const page = "../../docs/exporter.md"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	table := regexp.MustCompile(`(?m)^\| Flag \|.*\n(\|.*\n)*`)
	if *update {
		text = table.ReplaceAllLiteral(text, []byte(flagTable()))
		if err := os.WriteFile(page, text, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if got := string(table.Find(text)); got != flagTable() {
		t.Errorf("the table is out of date; run `go test ./cmd/provisioning-exporter -run Docs -update` to get:\n%s", flagTable())
	}
}

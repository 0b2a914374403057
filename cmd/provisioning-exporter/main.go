// Command provisioning-exporter serves the phases, durations and blockers of clusters, pools and volumes.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/prometheus/common/version"
)

const name = "provisioning-exporter"

// The exit codes.
const (
	exitOK      = 0
	exitFailure = 1
	exitUsage   = 2
)

// process is what the program takes from its surroundings.
type process struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	hangups        <-chan os.Signal
	// droppedLogLines counts what stderr had no room for. It is nil if stderr blocks instead.
	droppedLogLines func() uint64
	// setGCPercent is nil if the garbage collector is to be left alone.
	setGCPercent func(percent int) int
}

func main() {
	// Only make stamps a version. After go install, the module's will do.
	if build, ok := debug.ReadBuildInfo(); ok && version.Version == "" {
		version.Version = build.Main.Version
	}
	// Caught from the start, because an uncaught SIGHUP ends the process.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	p := process{stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr, hangups: hangups}
	if os.Getenv("GOGC") == "" {
		p.setGCPercent = debug.SetGCPercent
	}
	os.Exit(run(context.Background(), os.Args[1:], p))
}

func run(ctx context.Context, args []string, p process) int {
	f, err := parseFlags(args, p.stdout)
	switch {
	case errors.Is(err, errAnswered):
		return exitOK
	case err != nil:
		fmt.Fprintf(p.stderr, "%s: %v (see --help)\n", name, err)
		return exitUsage
	case f.configCheck:
		err = checkConfig(f, p.stdout)
	default:
		logs := newLogQueue(p.stderr, f.log)
		defer logs.close()
		p.stderr, p.droppedLogLines = logs, logs.dropped.Load
		err = serve(ctx, f, p)
	}
	if err != nil {
		fmt.Fprintf(p.stderr, "%s: %v\n", name, err)
		return exitFailure
	}
	return exitOK
}

package main

import (
	"io"
	"log/slog"
	"sync/atomic"

	"github.com/go-kit/log"
	"github.com/prometheus/common/promslog"
	sloggokit "github.com/tjhop/slog-gokit"
)

// newLogger uses go-kit only as the logfmt encoder. JSON bypasses it, since the bridge turns numbers into strings.
func newLogger(config promslog.Config, out io.Writer) *slog.Logger {
	if config.Format.String() == "json" {
		config.Writer = out
		return promslog.New(&config)
	}
	return slog.New(sloggokit.NewGoKitHandler(log.NewLogfmtLogger(log.NewSyncWriter(out)), config.Level))
}

// logOutput is a writer that can be muted.
type logOutput struct {
	to    io.Writer
	muted atomic.Bool
}

func (o *logOutput) Write(line []byte) (int, error) {
	if o.muted.Load() {
		return len(line), nil
	}
	return o.to.Write(line)
}

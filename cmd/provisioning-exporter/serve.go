package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"log/slog"
	"net/http"
	"os"
	"os/signal"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/prometheus/common/version"
	toolkit "github.com/prometheus/exporter-toolkit/web"
	"k8s.io/klog/v2"

	"github.com/provisioning-exporter/provisioning-exporter/collector"
	"github.com/provisioning-exporter/provisioning-exporter/internal/config"
	"github.com/provisioning-exporter/provisioning-exporter/internal/mcp"
	"github.com/provisioning-exporter/provisioning-exporter/internal/pipeline"
	"github.com/provisioning-exporter/provisioning-exporter/internal/source"
	"github.com/provisioning-exporter/provisioning-exporter/internal/source/live"
	"github.com/provisioning-exporter/provisioning-exporter/internal/tracker"
	"github.com/provisioning-exporter/provisioning-exporter/internal/web"
)

const (
	// There is no write time-out here: streams last long, and each route sets its own.
	readHeaderTimeout = 10 * time.Second
	idleTimeout       = 2 * time.Minute
	maxHeaderBytes    = 64 << 10
	// drainTimeout leaves more than half of the five seconds after SIGTERM for the history.
	drainTimeout = 2 * time.Second
)

// exporter is the parts of the running program.
type exporter struct {
	flags     *flags
	logger    *slog.Logger
	logOutput *logOutput
	source    source.Source
	pipeline  *pipeline.Pipeline
	metrics   *collector.Exporter
	server    *http.Server
	watchdog  *watchdog
	// routes is what the server serves: web.Starting, until the other parts exist.
	routes atomic.Pointer[http.Handler]
	// listen starts the server in the background, once. If that fails, listenFailed gets the error.
	listen       func()
	listenFailed chan error
	// demoCaughtUp is called whenever the demo has played up to the present.
	demoCaughtUp func()
}

func serve(ctx context.Context, f *flags, p process) error {
	e, err := assemble(f, p)
	if err != nil {
		return err
	}
	e.logger.Info("Starting "+name, "version", version.Info(), "build_context", version.BuildContext())
	// Not earlier: while a replay waits for standard input, Ctrl+C must simply end the process.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	return errors.Join(e.run(ctx, p.hangups), e.pipeline.Close())
}

func assemble(f *flags, p process) (*exporter, error) {
	output := &logOutput{to: p.stderr}
	logger := newLogger(f.log, output)
	klog.SetSlogLogger(logger)
	settings, err := loadConfig(f)
	if err != nil {
		return nil, err
	}
	e := &exporter{flags: f, logger: logger, logOutput: output, watchdog: &watchdog{interval: watchdogInterval}}
	if e.newServer(); f.historyPath != "" && !f.demo {
		e.listen()
	}
	if err := e.addParts(settings, p); err != nil {
		return nil, errors.Join(err, e.server.Close())
	}
	return e, nil
}

func (e *exporter) newServer() {
	e.routes.Store(new(web.Starting(e.flags.routePrefix)))
	e.server = &http.Server{
		Handler:           http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { (*e.routes.Load()).ServeHTTP(w, r) }),
		ReadHeaderTimeout: readHeaderTimeout, IdleTimeout: idleTimeout, MaxHeaderBytes: maxHeaderBytes,
		ErrorLog: log.New(serverLog{e.logger}, "", 0),
	}
	e.listenFailed = make(chan error, 1)
	e.listen = sync.OnceFunc(func() {
		go func() {
			if err := toolkit.ListenAndServe(e.server, e.flags.web, e.logger); !errors.Is(err, http.ErrServerClosed) {
				e.listenFailed <- explainListen(err)
			}
		}()
	})
}

// addParts takes long if the history file is large.
func (e *exporter) addParts(settings *config.Config, p process) (err error) {
	f, logger, counters := e.flags, e.logger, collector.NewCounters()
	e.pipeline, err = pipeline.New(pipeline.Options{
		Config: settings, Logger: logger, HistoryPath: f.historyPath, Volumes: f.volumes, Selector: f.selector,
		Observers: []tracker.Observer{paceGC(p.setGCPercent), counters.Observer()},
	})
	if err != nil {
		return err
	}
	if e.source, err = e.newSource(p.stdin); err != nil {
		return errors.Join(err, e.pipeline.Close())
	}

	metrics := collector.Options{
		Fleet: e.pipeline.Fleet, Counters: counters, Events: e.pipeline.Updates().Counts,
		HistoryHealthy: e.pipeline.History().Healthy, DroppedLogLines: p.droppedLogLines, Volumes: f.volumes, Logger: logger,
	}
	if cluster, ok := e.source.(*live.Source); ok {
		metrics.ClockOffset, metrics.RequestErrors = cluster.ClockOffset, cluster.RequestErrors
	}
	e.metrics = collector.New(metrics)
	routes := web.Options{
		Pipeline: e.pipeline, Metrics: e.metrics.Handler(), Health: e.watchdog.health,
		RoutePrefix: f.routePrefix, Pprof: f.pprof, Version: version.Version, Logger: logger,
	}
	if f.mcp {
		assistants := mcp.New(mcp.Options{Source: mcp.PipelineSource{Pipeline: e.pipeline}, Version: version.Version, Logger: logger}).Handler()
		routes.MCP = assistants
		e.server.RegisterOnShutdown(assistants.Close)
	}
	e.routes.Store(new(web.New(routes)))
	return nil
}

// run returns once ctx is done or a part has failed, with the source and the server stopped.
func (e *exporter) run(ctx context.Context, hangups <-chan os.Signal) error {
	running, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	if e.flags.demo {
		e.afterDemoPast(e.listen)
	} else {
		e.listen()
	}
	go e.watchdog.watch(running, e.logger, e.reachVerdicts)
	sourceStopped := make(chan struct{})
	go func() {
		defer close(sourceStopped)
		// A replay that has ended goes on being served.
		if err := e.source.Run(running, e.pipeline.Sink()); err != nil {
			stop(err)
		}
	}()

	for running.Err() == nil {
		select {
		case <-hangups:
			e.reload()
		case err := <-e.listenFailed:
			stop(err)
		case <-running.Done():
		}
	}
	e.drain(sourceStopped)
	if ctx.Err() != nil {
		return nil
	}
	return context.Cause(running)
}

// reachVerdicts takes the locks that judging needs: the tracker's, and that of a live source's clock.
func (e *exporter) reachVerdicts() {
	e.pipeline.Cluster("", "")
	if cluster, ok := e.source.(*live.Source); ok {
		cluster.ClockOffset()
	}
}

func (e *exporter) drain(sourceStopped <-chan struct{}) {
	e.logger.Info("Shutting down")
	ctx, cancel := context.WithTimeout(context.Background(), drainTimeout)
	defer cancel()
	e.pipeline.Updates().Close()
	if err := e.server.Shutdown(ctx); err != nil {
		e.logger.Warn("Closing connections that are still in use")
		_ = e.server.Close()
	}
	// A credential plug-in that hangs can hold the source for ever.
	select {
	case <-sourceStopped:
	case <-ctx.Done():
	}
}

func explainListen(err error) error {
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%w; stop what listens there, or pass another --web.listen-address", err)
	}
	return fmt.Errorf("serving HTTP: %w", err)
}

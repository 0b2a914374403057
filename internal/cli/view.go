package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/provisioning-exporter/provisioning-exporter/internal/cli/terminal"
	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// view gives verdicts, whether they are made in this process or by an exporter.
type view interface {
	// origin names the source for a heading.
	origin() string
	read(ctx context.Context) (reading, error)
	// timeline gives updates, oldest first. An empty namespace or name selects all.
	timeline(ctx context.Context, namespace, name string) ([]verdict.Update, error)
	close()
}

// need is what a command asks of a view.
type need struct {
	volumes bool
	// labelKeys names labels to carry besides those of the configuration. An exporter carries only its own.
	labelKeys []string
	// live keeps the view current until it is closed.
	live bool
	// clustersOptional puts "no Cluster API here" and "forbidden" into the reading, since claims may still be readable.
	clustersOptional bool
	// subject, if set, names the only cluster or claim that a single reading must diagnose. The others may lack their Events.
	subject string
}

func (a *app) newView(ctx context.Context, n need) (view, error) {
	if a.sources.exporter != "" {
		return a.newRemote()
	}
	if a.sources.severalContexts() {
		return a.newContexts(ctx, n)
	}
	l, err := a.newLocal(n)
	if err != nil {
		return nil, err
	}
	if n.live && len(a.sources.files) == 0 {
		err = l.start(ctx)
	} else {
		err = l.load(ctx)
	}
	if err != nil {
		l.close()
		return nil, err
	}
	return l, nil
}

// open gives a view and its first reading, narrowed to a selection. The caller closes the view.
func (a *app) open(ctx context.Context, n need, s selection) (view, reading, error) {
	v, err := a.newView(ctx, n)
	if err != nil {
		return nil, reading{}, err
	}
	r, err := readSelected(ctx, v, s)
	// As in kubectl, a wrong name hides no other. A watch would leave it unsaid until its end, so that does not begin.
	if err == nil && (len(r.Clusters) == 0 || n.live) {
		err = r.missing
	}
	if err = cmp.Or(err, filter.CheckLabels(r.Status, n.labelKeys)); err != nil {
		v.close()
	}
	return v, r, err
}

// readOnce takes a single reading, and prints its warnings.
func (a *app) readOnce(ctx context.Context, n need, s selection) (reading, error) {
	v, r, err := a.open(ctx, n, s)
	if a.warn(r.warnings()); err == nil {
		v.close()
	}
	return r, err
}

// readSelected takes a reading in which a cluster that has gone is no error.
func readSelected(ctx context.Context, v view, s selection) (reading, error) {
	r, err := v.read(ctx)
	if err != nil {
		return r, err
	}
	return r.selected(s)
}

// reading is the status at one time, with the reasons why it may be incomplete.
type reading struct {
	verdict.Status
	// namespace is the only one that was looked in, if it is set.
	namespace string
	caveats   []string
	// ofContexts is true for a reading of several contexts, whose caveats say what cannot be read in each.
	ofContexts bool
	// malformed is true if objects were left out.
	malformed bool
	// noClusters says why clusters cannot be listed at all.
	noClusters error
	// missing says which of the names asked for are not in it.
	missing error
	// filtered is true if a filter may have hidden some.
	filtered bool
	// fromFiles is true if the objects were saved, and so may be only some of those that exist.
	fromFiles bool
	// wrongFiles says what files hold that have no cluster in them.
	wrongFiles string
}

// narrowed keeps one namespace, or all if it is empty. It copies the lists, which other readers share.
func (r reading) narrowed(namespace string) reading {
	r.namespace = namespace
	r.Clusters = filter.Keep(r.Clusters, func(c *verdict.Cluster) bool { return matches(namespace, c.Namespace) })
	r.Volumes = filter.Keep(r.Volumes, func(v *verdict.Volume) bool { return matches(namespace, v.Namespace) })
	return r
}

func matches(want, got string) bool { return want == "" || want == got }

func (r reading) warnings() []string {
	warnings := slices.Clone(r.caveats)
	if partial := partialDump(r.Clusters); r.fromFiles && partial != "" {
		warnings = append(warnings, partial)
	}
	if len(r.StaleResources) > 0 && r.noClusters == nil && !r.ofContexts {
		warning := "verdicts may be incomplete: cannot read " + some(r.StaleResources)
		if !r.StaleSince.IsZero() {
			// An age would make each reading differ from the last, and --watch print it again.
			warning += "; stale since " + r.StaleSince.UTC().Format(time.DateTime) + " UTC"
		}
		warnings = append(warnings, warning)
	}
	return warnings
}

// some is verdict.List, except that it spells out a fourth name, which a user may need to type.
func some(names []string) string {
	if len(names) == 4 {
		return strings.Join(names, ", ")
	}
	return verdict.List(names)
}

// mayMissClusters is true if a cluster could exist without being listed.
func (r reading) mayMissClusters() bool {
	return r.malformed || r.MayMissClusters()
}

func (r reading) where() string {
	if r.namespace == "" {
		return ""
	}
	return fmt.Sprintf(" in namespace %q", r.namespace)
}

func (r reading) snapshot() terminal.Snapshot {
	return terminal.Snapshot{Status: r.Status, Warnings: r.warnings()}
}

// withRequestTimeout bounds one reading.
func (a *app) withRequestTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	return withLimit(ctx, time.Duration(a.sources.requestTimeout))
}

// withLimit applies a limit that --request-timeout sets. As in kubectl, zero means none.
func withLimit(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return context.WithCancel(ctx)
	}
	return context.WithTimeoutCause(ctx, limit, fmt.Errorf("no complete answer within %s (--request-timeout)", limit))
}

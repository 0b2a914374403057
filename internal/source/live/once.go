package live

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/provisioning-exporter/provisioning-exporter/internal/source"
)

// Report says what a view from Once lacks.
type Report struct {
	// ClusterAPI is false if the server has neither Cluster API's Cluster nor k0rdent's ClusterDeployment.
	ClusterAPI bool
	// Failures is sorted by resource and namespace.
	Failures []Failure
}

// Failure is a scope that could not be read. The text of Err is redacted.
type Failure struct {
	Scope     source.Scope
	Forbidden bool
	Err       error
}

// Once gives sink one complete view, without watching, and advances it to the present.
// It returns an error only if the server cannot be reached or refuses the login.
func (s *Source) Once(ctx context.Context, sink source.Sink) (Report, error) {
	d := discovery{client: s.client}
	if _, err := d.refresh(ctx); err != nil {
		return Report{}, s.unusable(err)
	}
	o := once{Source: s, sink: sink, catalog: &d.catalog, done: map[source.Scope]bool{}}
	// Each round may find references to further kinds. Events come last, when their objects are known.
	for events := false; ; {
		listed, err := o.round(ctx, events)
		if err != nil {
			return Report{}, s.unusable(err)
		}
		if events {
			break
		}
		events = listed == 0
	}
	sink.Synced()
	sink.Advance(s.now())
	slices.SortFunc(o.failures, func(a, b Failure) int {
		return cmp.Or(cmp.Compare(a.Scope.Resource, b.Scope.Resource), cmp.Compare(a.Scope.Namespace, b.Scope.Namespace))
	})
	return Report{ClusterAPI: d.catalog.hasClusters(), Failures: o.failures}, nil
}

func (s *Source) unusable(err error) error {
	if refusesLogin(err) {
		return fmt.Errorf("the API server at %s refuses the login: %w", s.client.host(), s.redacted(err))
	}
	return fmt.Errorf("cannot reach the API server at %s: %w", s.client.host(), s.redacted(err))
}

type redactedError struct {
	text  string
	cause error
}

func (e redactedError) Error() string { return e.text }
func (e redactedError) Unwrap() error { return e.cause }

func (s *Source) redacted(err error) error { return redactedError{s.explain(err), err} }

type once struct {
	*Source
	sink    source.Sink
	catalog *catalog
	done    map[source.Scope]bool

	mu       sync.Mutex
	failures []Failure
}

// round lists the planned scopes that are still to do, of Events or else of all other kinds, and counts them.
func (o *once) round(ctx context.Context, events bool) (int, error) {
	lists, ctx := errgroup.WithContext(ctx)
	lists.SetLimit(parallelRequests)
	count := 0
	for scope, t := range o.plan(o.catalog.resources, o.catalog) {
		if !o.done[scope] && t.holdsEvents() == events {
			o.done[scope] = true
			count++
			lists.Go(func() error { return o.list(ctx, t) })
		}
	}
	return count, lists.Wait()
}

func (o *once) list(ctx context.Context, t target) error {
	if t.unlisted() {
		o.fail(t, o.catalog.groupFailure(t.Group))
		return nil
	}
	r := reader{Source: o.Source, target: t, sink: o.sink, compress: true}
	objects, _, err := r.list(ctx)
	switch code := statusCode(err); {
	case err == nil:
		if !t.holdsEvents() {
			o.sink.Replace(t.scope(), objects)
		}
		o.sink.SetWatch(t.scope(), true)
	case code == 0, code == http.StatusUnauthorized:
		return err
	case code == http.StatusForbidden && t.optional:
	default:
		o.fail(t, err)
	}
	return nil
}

func (o *once) fail(t target, err error) {
	o.sink.SetWatch(t.scope(), false)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.failures = append(o.failures, Failure{Scope: t.scope(), Forbidden: statusCode(err) == http.StatusForbidden, Err: o.redacted(err)})
}

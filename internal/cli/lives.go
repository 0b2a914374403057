package cli

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
	"github.com/provisioning-exporter/provisioning-exporter/internal/postmortem"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// maxLivesWait is how long the verdict on a living cluster waits for the list of earlier ones.
const maxLivesWait = 3 * time.Second

// archiveOf gives nil for a view that has none.
func archiveOf(v view) postmortem.Archive {
	switch v := v.(type) {
	case *remote:
		return remoteArchive{v}
	case *local:
		return postmortem.Reader{Pipeline: v.pipeline}
	}
	return nil
}

type remoteArchive struct{ remote *remote }

// unlessNotFound drops a 404. An older exporter has no such route.
func unlessNotFound[T any](found T, err error) (T, error) {
	if refusal, ok := errors.AsType[*refusalError](err); ok && refusal.status == http.StatusNotFound {
		return found, nil
	}
	return found, err
}

func (a remoteArchive) Lives(ctx context.Context, namespace, name string) ([]verdict.Life, error) {
	return unlessNotFound(fetch[[]verdict.Life](ctx, a.remote, url.Values{"namespace": {namespace}, "cluster": {name}}, "history", "lives"))
}

func (a remoteArchive) Cluster(ctx context.Context, l verdict.Life) (*verdict.Cluster, error) {
	return unlessNotFound(fetch[*verdict.Cluster](ctx, a.remote, url.Values{"uid": {l.UID}}, "clusters", url.PathEscape(l.Namespace), url.PathEscape(l.Name)))
}

func (a remoteArchive) Timeline(ctx context.Context, l verdict.Life) ([]verdict.Update, error) {
	return fetch[[]verdict.Update](ctx, a.remote, url.Values{"namespace": {l.Namespace}, "cluster": {l.Name}, "uid": {l.UID}}, "timeline")
}

func addUID(cmd *cobra.Command) *string {
	return cmd.Flags().String("uid", "", "the `UID` of one of the clusters that have had this name (default: the latest)")
}

// livesOf lists the clusters that have had a name, in the one namespace that is meant.
func livesOf(ctx context.Context, v view, r reading, name, uid string) ([]verdict.Life, error) {
	from := archiveOf(v)
	if from == nil {
		return nil, nil
	}
	lives, err := from.Lives(ctx, r.namespace, name)
	meant := filter.Keep(lives, func(l verdict.Life) bool { return l.UID == uid || uid == "" && l.Current })
	if len(meant) == 0 {
		meant = lives
	}
	var namespaces []string
	for _, life := range meant {
		namespaces = append(namespaces, life.Namespace)
	}
	return filter.Keep(lives, func(l verdict.Life) bool { return l.Namespace == namespaces[0] }), errors.Join(err, ambiguity("cluster", name, namespaces))
}

// findCluster returns the cluster that has a name, else the last that had it, or the one with a UID if that is set.
func findCluster(ctx context.Context, v view, r reading, name, uid string) (*verdict.Cluster, error) {
	c, missing := r.cluster(name)
	if uid != "" {
		c = nil
		if i := slices.IndexFunc(r.Clusters, func(c *verdict.Cluster) bool { return c.Name == name && c.UID == uid }); i >= 0 {
			c = r.Clusters[i]
		}
	} else if missing != nil && (c != nil || r.mayMissClusters()) {
		// A deleted cluster must not pass for one that is merely out of sight.
		return nil, missing
	}
	if c != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, maxLivesWait)
		defer cancel()
	}
	lives, err := livesOf(ctx, v, r, name, uid)
	switch {
	case c != nil:
		// Trouble with history is no reason to withhold the present verdict.
	case err != nil:
		return nil, err
	case len(lives) == 0 && missing != nil:
		return nil, missing
	default:
		if c, err = earlierCluster(ctx, v, lives, name, uid); err != nil {
			return nil, err
		}
	}
	if len(lives) > 1 {
		c = new(*c)
		c.Lives = lives
	}
	return c, nil
}

func earlierCluster(ctx context.Context, v view, lives []verdict.Life, name, uid string) (*verdict.Cluster, error) {
	var uids []string
	for _, life := range lives {
		uids = append(uids, life.UID)
	}
	if len(lives) > 0 {
		life := lives[0]
		if uid != "" {
			life.UID = uid
		}
		if c, err := archiveOf(v).Cluster(ctx, life); c != nil || err != nil {
			return c, err
		}
	}
	return nil, errors.New(verdict.Join("; known are ", fmt.Sprintf("no cluster %q is known to have had the UID %q", name, uid), some(uids)))
}

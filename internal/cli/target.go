package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// target is a cluster or a claim as the user names it: NAME, NAMESPACE/NAME, cluster/NAME or pvc/NAME.
type target struct {
	namespace, name string
	volume          bool
}

// parseTarget reads a name. A namespace in it narrows the source, as -n does.
func (a *app) parseTarget(arg string) (target, error) {
	var t target
	parts := strings.Split(arg, "/")
	if len(parts) > 1 {
		// `kubectl get -o name` adds the group.
		switch kind, _, _ := strings.Cut(strings.ToLower(parts[0]), "."); kind {
		case "pvc", "persistentvolumeclaim", "persistentvolumeclaims":
			t.volume, parts = true, parts[1:]
		case "cluster", "clusterdeployment":
			parts = parts[1:]
		}
	}
	if len(parts) > 2 || slices.Contains(parts, "") {
		return t, fmt.Errorf("%q is not NAME, NAMESPACE/NAME or pvc/NAME", arg)
	}
	if t.name = parts[len(parts)-1]; len(parts) == 2 {
		t.namespace = parts[0]
	}
	if t.namespace != "" && !matches(a.sources.namespace, t.namespace) {
		return t, fmt.Errorf("%q is not in the namespace %q that -n names", arg, a.sources.namespace)
	}
	a.sources.namespace = cmp.Or(t.namespace, a.sources.namespace)
	return t, nil
}

func (a *app) parseClusterName(arg string) (string, error) {
	t, err := a.parseTarget(arg)
	if err == nil && t.volume {
		err = fmt.Errorf("%q is a claim, and only `explain` takes one", arg)
	}
	return t.name, err
}

// withOptionalCluster lets an argument or --cluster name a cluster, and runs the command with that name or "".
func (a *app) withOptionalCluster(cmd *cobra.Command, run func(ctx context.Context, name string) error) *cobra.Command {
	flag := cmd.Flags().String("cluster", "", "only the cluster of this `name`")
	completeFlag(cmd, "cluster", a.completeClusters)
	cmd.Args, cmd.ValidArgsFunction = names(0, 1), a.completeClusterArgument
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *flag != "" {
			args = append(args, *flag)
		}
		if len(args) == 0 {
			return run(cmd.Context(), "")
		}
		if len(args) > 1 {
			return fmt.Errorf("both %q and --cluster=%s name a cluster; give one", args[0], *flag)
		}
		name, err := a.parseClusterName(args[0])
		if err != nil {
			return err
		}
		return run(cmd.Context(), name)
	}
	return cmd
}

// only narrows a reading to the clusters of one name, if one is given. It is an error if there is none.
func (r reading) only(name string) (reading, error) {
	if name == "" {
		return r, nil
	}
	all := r.Clusters
	r.Clusters, r.Volumes = filter.Keep(all, func(c *verdict.Cluster) bool { return c.Name == name }), []*verdict.Volume{}
	if len(r.Clusters) > 0 {
		return r, nil
	}
	var similar []string
	for _, c := range all {
		if strings.Contains(c.Name, strings.ToLower(name)) {
			similar = append(similar, c.Name)
		}
	}
	switch {
	case r.noClusters != nil:
		return r, r.noClusters
	case r.wrongFiles != "":
		return r, fmt.Errorf("no such cluster %q: %s", name, r.wrongFiles)
	case r.mayMissClusters():
		return r, fmt.Errorf("cannot tell whether cluster %q exists%s: not all clusters can be read", name, r.where())
	case len(similar) > 0:
		return r, fmt.Errorf("no such cluster %q%s; did you mean %s?", name, r.where(), some(slices.Compact(similar)))
	}
	return r, fmt.Errorf("no such cluster %q%s", name, r.where())
}

func (r reading) cluster(name string) (*verdict.Cluster, error) {
	r, err := r.only(name)
	if err != nil {
		return nil, err
	}
	var namespaces []string
	for _, c := range r.Clusters {
		namespaces = append(namespaces, c.Namespace)
	}
	return r.Clusters[0], ambiguity("cluster", name, namespaces)
}

func (r reading) volume(name string) (*verdict.Volume, error) {
	found := filter.Keep(r.Volumes, func(v *verdict.Volume) bool { return v.Name == name })
	if len(found) == 0 && slices.Contains(r.StaleResources, "persistentvolumeclaims") {
		return nil, fmt.Errorf("cannot tell whether claim %q exists: persistentvolumeclaims cannot be read%s; check your permissions, or pass -n", name, r.where())
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("no such claim %q%s", name, r.where())
	}
	var namespaces []string
	for _, v := range found {
		namespaces = append(namespaces, v.Namespace)
	}
	return found[0], ambiguity("claim", name, namespaces)
}

func ambiguity(noun, name string, namespaces []string) error {
	if namespaces = distinct(namespaces); len(namespaces) < 2 {
		return nil
	}
	return fmt.Errorf("there is a %s %q in several namespaces; pass -n with one of %s", noun, name, some(namespaces))
}

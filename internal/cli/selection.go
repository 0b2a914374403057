package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
	"github.com/provisioning-exporter/provisioning-exporter/internal/wait"
)

// selection is the clusters that a command is asked about. The zero value is all, with the claims.
type selection struct {
	names  []wait.Name
	filter filter.Filter
}

func addSelector(cmd *cobra.Command, query *filter.Query) {
	cmd.Flags().StringVarP(&query.Selector, "selector", "l", "", "only clusters with these `labels`, as in env=prod")
	completeFlag(cmd, "selector", cobra.NoFileCompletions)
}

// withSelection lets names, --cluster and the filters choose clusters, and runs the command with that choice.
func (a *app) withSelection(cmd *cobra.Command, run func(context.Context, selection) error) *cobra.Command {
	var query filter.Query
	flags := cmd.Flags()
	cluster := flags.String("cluster", "", "only the cluster of this `name`")
	addSelector(cmd, &query)
	flags.StringSliceVar(&query.States, "state", nil, "only attention, stale, progress, paused or ready")
	flags.StringSliceVar(&query.Phases, "phase", nil, "only these `phases`, as in Failed,Degraded")
	flags.StringSliceVar(&query.Providers, "provider", nil, "only these `providers`, as in aws,eks")
	completeFlag(cmd, "cluster", a.completeClusters)
	completeFlag(cmd, "state", completeWords(filter.States()))
	completeFlag(cmd, "phase", completeWords(filter.Phases()))
	completeFlag(cmd, "provider", a.completeProviders)
	cmd.ValidArgsFunction = a.completeMoreClusters
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *cluster != "" && len(args) > 0 {
			return fmt.Errorf("both %q and --cluster=%s name a cluster; give one", args[0], *cluster)
		} else if *cluster != "" {
			args = []string{*cluster}
		}
		s, err := a.parseSelection(cmd, args, query)
		if err != nil {
			return err
		}
		return run(cmd.Context(), s)
	}
	return cmd
}

func (a *app) parseSelection(cmd *cobra.Command, args []string, query filter.Query) (selection, error) {
	f, err := query.Parse()
	if err != nil {
		return selection{}, usageError(cmd, err.Error())
	}
	// An unset shell variable must not turn a question about some clusters into one about all.
	for name, empty := range map[string]bool{
		"selector": f.Selector == nil, "state": len(f.States) == 0, "phase": len(f.Phases) == 0, "provider": len(f.Providers) == 0,
	} {
		if empty && cmd.Flags().Changed(name) {
			return selection{}, usageError(cmd, "--"+name+" is empty")
		}
	}
	if len(args) > 0 && f.Selector != nil {
		return selection{}, usageError(cmd, fmt.Sprintf("both %q and -l choose clusters; give names or a selector", args[0]))
	}
	names, err := a.parseClusterNames(args)
	return selection{names, f}, err
}

// parseClusterNames narrows the source to a namespace only if every name is in it.
func (a *app) parseClusterNames(args []string) ([]wait.Name, error) {
	var names []wait.Name
	given := a.sources.namespace
	for _, arg := range args {
		name, err := a.parseClusterName(arg)
		if err != nil {
			return nil, err
		}
		names, a.sources.namespace = append(names, wait.Name{Namespace: a.sources.namespace, Name: name}), given
	}
	if len(names) > 0 && !slices.ContainsFunc(names, func(name wait.Name) bool { return name.Namespace != names[0].Namespace }) {
		a.sources.namespace = names[0].Namespace
	}
	return names, nil
}

// need leaves claims unread where the selection can have none.
func (s selection) need(l *listing) need {
	return need{volumes: len(s.names) == 0 && s.filter.Selector == nil, labelKeys: slices.Concat(s.filter.LabelKeys(), l.order.labelKeys())}
}

// selected narrows a reading, and notes the names that it lacks.
func (r reading) selected(s selection) (_ reading, err error) {
	if len(s.names) > 0 {
		wanted := map[*verdict.Cluster]bool{}
		var absent []string
		for _, name := range s.names {
			found, err := r.named(name)
			if err != nil {
				absent = append(absent, err.Error())
			}
			for _, c := range found {
				wanted[c] = true
			}
		}
		if len(absent) > 0 {
			r.missing = errors.New(strings.Join(slices.Compact(absent), "\n"))
		}
		r.Clusters, r.Volumes = filter.Keep(r.Clusters, func(c *verdict.Cluster) bool { return wanted[c] }), []*verdict.Volume{}
	}
	if s.filter.Narrowed() {
		r.filtered = true
		r.Status, err = s.filter.Apply(r.Status)
	}
	return r, err
}

// named gives the clusters of one name. It is an error if there is none.
func (r reading) named(name wait.Name) ([]*verdict.Cluster, error) {
	if name.Namespace != "" {
		if !matches(r.namespace, name.Namespace) {
			return nil, fmt.Errorf("cannot tell whether cluster %q exists in namespace %q: only namespace %q can be read", name.Name, name.Namespace, r.namespace)
		}
		r = r.narrowed(name.Namespace)
	}
	r, err := r.only(name.Name)
	return r.Clusters, err
}

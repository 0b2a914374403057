package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func (a *app) timelineCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "timeline [NAME]",
		Short: "Print the updates of one cluster, or of all",
		Long: `Print the updates of one cluster, or of all, oldest first.

A cluster or a dump tells only what its objects and Events still hold.
A recording or an exporter has all that it saw, deleted clusters too.`,
		Example: `  kubectl provisioning timeline web
  kubectl provisioning timeline -f recording.jsonl.gz --format=json`,
		Args:              names(0, 1),
		ValidArgsFunction: a.completeClusterArgument,
	}
	format, cluster := addFormat(cmd, formatText, formatJSON), a.addCluster(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name, err := a.aimAtCluster(args, *cluster)
		if err != nil {
			return err
		}
		return a.timeline(cmd.Context(), name, format.value)
	}
	return cmd
}

func (a *app) timeline(ctx context.Context, name, format string) error {
	v, err := a.open(ctx, need{})
	if err != nil {
		return err
	}
	defer v.close()
	r, err := v.read(ctx)
	if err != nil {
		return err
	}
	a.warn(r.warnings())
	updates, err := v.timeline(ctx, r.namespace, name)
	if err != nil {
		return err
	}
	var namespaces []string
	several := false
	for _, u := range updates {
		namespaces = append(namespaces, u.Namespace)
		several = several || u.Namespace != updates[0].Namespace || u.Cluster != updates[0].Cluster
	}
	if len(updates) == 0 {
		_, err = r.only(name)
	} else if name != "" {
		err = ambiguity("cluster", name, namespaces)
	}
	switch {
	case err != nil:
		return err
	case format == formatJSON:
		return printJSON(a, updates, indented)
	case len(updates) == 0:
		a.tell("No updates found" + r.where() + ".")
	}
	return a.print(a.screen().Timeline(updates, several))
}

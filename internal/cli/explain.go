package cli

import (
	"github.com/spf13/cobra"
)

func (a *app) explainCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain NAME | pvc/NAME",
		Short: "Say what a cluster or claim waits for, why, and what to do",
		Example: `  kubectl provisioning explain web
  kubectl provisioning explain team-a/web -o json
  kubectl provisioning explain pvc/data-0 -n shop`,
		Args:              names(1, 1),
		ValidArgsFunction: a.completeTarget,
	}
	format := addFormat(cmd, formatText, formatJSON)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		t, err := a.aim(args[0])
		if err != nil {
			return err
		}
		r, err := a.readOnce(cmd.Context(), need{volumes: t.volume, clustersOptional: t.volume})
		if err != nil {
			return err
		}
		if t.volume {
			return a.explainVolume(r, t.name, format.value)
		}
		return a.explainCluster(r, t.name, format.value)
	}
	return cmd
}

func (a *app) explainCluster(r reading, name, format string) error {
	c, err := r.cluster(name)
	if err != nil {
		return err
	}
	if format == formatJSON {
		return printJSON(a, c, indented)
	}
	return a.print(a.screen().Explain(c, r.Time))
}

func (a *app) explainVolume(r reading, name, format string) error {
	v, err := r.volume(name)
	if err != nil {
		return err
	}
	if format == formatJSON {
		return printJSON(a, v, indented)
	}
	return a.print(a.screen().ExplainVolume(v, r.Time))
}

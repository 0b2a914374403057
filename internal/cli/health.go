package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/provisioning-exporter/provisioning-exporter/internal/cli/terminal"
	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

func (a *app) healthCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "health [NAME...]",
		Short: "Check the clusters, and answer with the exit code",
		Long: `Check the clusters. Paused clusters and volumes do not raise the exit code:

  0  all are healthy or on their way
  1  one is degraded, stuck or timed out
  2  one has failed
  3  could not tell: usage, connection, permission, a stale verdict, a file with
     no cluster, or a -l or --provider that matches none`,
		Example: `  kubectl provisioning health
  kubectl provisioning health --summary -l env=prod
  kubectl provisioning health --cluster=web || echo "web needs a look"`,
	}
	summary := cmd.Flags().Bool("summary", false, "print only the counts")
	l := addListing(cmd, formatTable, formatWide, formatJSON, formatYAML, formatName)
	return a.withSelection(cmd, func(ctx context.Context, s selection) error {
		if *summary && (l.noHeaders || !l.isText()) {
			return usageError(cmd, "--summary prints only the counts, so it goes with neither --no-headers nor -o json, yaml or name")
		}
		// The state and the phase are tested last: that no cluster is in trouble is an answer, and that none has a label is not.
		n, trouble := s.need(l), filter.Filter{States: s.filter.States, Phases: s.filter.Phases}
		n.volumes, s.filter.States, s.filter.Phases = false, nil, nil
		r, err := a.readOnce(ctx, n, s)
		if err != nil {
			return err
		}
		if len(r.Clusters) == 0 && r.wrongFiles != "" {
			return &exitError{exitUnknown, r.wrongFiles}
		}
		if len(r.Clusters) == 0 && r.filtered {
			return &exitError{exitUnknown, "no cluster matches" + r.where() + ", so there is nothing to check"}
		}
		// A stale cluster that is left out may really be in the state that was asked about.
		stale := verdict.CountByHealth(r.Clusters)[verdict.HealthUnknown] > 0
		r.Clusters, r.Volumes, r.filtered = filter.Keep(r.Clusters, trouble.MatchesCluster), []*verdict.Volume{}, trouble.Narrowed()
		if len(r.Clusters) == 0 && !l.isDocument() {
			a.inform(r.nothingFound())
		}
		if err := a.printList(l, r.Status, func(style terminal.Style, status verdict.Status) string { return style.Health(status, *summary) }); err != nil {
			return err
		}
		if r.missing != nil {
			a.inform("error: " + r.missing.Error())
		}
		return healthExit(r, stale)
	})
}

// healthExit gives the exit code. A failed or degraded cluster decides it, even if others cannot be read.
func healthExit(r reading, stale bool) error {
	switch tally := verdict.CountByHealth(r.Clusters); {
	case tally[verdict.HealthFailed] > 0:
		return &exitError{code: exitFailed}
	case tally[verdict.HealthDegraded] > 0:
		return &exitError{code: exitDegraded}
	case r.missing != nil:
		return &exitError{code: exitUnknown}
	case r.wrongFiles != "":
		return &exitError{exitUnknown, r.wrongFiles}
	case stale, r.mayMissClusters():
		return &exitError{exitUnknown, "cannot tell whether all is healthy: not everything could be read"}
	}
	return nil
}

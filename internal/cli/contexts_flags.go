package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/provisioning-exporter/provisioning-exporter/internal/config"
	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
)

// withContexts lets a command show several management clusters.
func (a *app) withContexts(cmd *cobra.Command) *cobra.Command {
	cmd.Flags().StringSliceVar(&a.sources.contexts, "contexts", nil, "show the kubeconfig contexts of these `names`")
	cmd.Flags().BoolVar(&a.sources.allContexts, "all-contexts", false, "show every context that has Cluster API")
	completeFlag(cmd, "contexts", func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		names, directive := a.completeContexts(cmd, args, typed[len(earlier):])
		names = filter.Keep(names, func(name string) bool { return !slices.Contains(strings.Split(earlier, ","), name) })
		for i := range names {
			names[i] = earlier + names[i]
		}
		return names, directive
	})
	return cmd
}

func (s *sourceFlags) severalContexts() bool { return s.allContexts || len(s.contexts) > 0 }

func (s *sourceFlags) checkContexts(cmd *cobra.Command) error {
	several := given(cmd, "contexts", "all-contexts")
	if len(several) == 0 {
		return nil
	}
	// A credential that is meant for one server must not be sent to all of them.
	ofOne := given(cmd, "context", "server", "tls-server-name", "user", "token", "username", "password")
	switch {
	case len(several) > 1:
		return errors.New("--contexts and --all-contexts name different sources; choose one")
	case !s.severalContexts() || slices.Contains(s.contexts, ""):
		return errors.New("--contexts has an empty name")
	case cmd.Flag("format") != nil && cmd.Flag("format").Value.String() == formatName:
		return fmt.Errorf("-o name cannot go with %s: the next command would look for each name in its own context; use --no-headers", several[0])
	case len(ofOne) > 0:
		return fmt.Errorf("%s is for one management cluster, and cannot go with %s", ofOne[0], several[0])
	}
	return nil
}

// contextNames is sorted. A name that the kubeconfig lacks is a typing mistake, and not a cluster that is down.
func (s *sourceFlags) contextNames() ([]string, error) {
	known, err := config.Contexts(s.kubeconfig)
	if err != nil || s.allContexts {
		return known, err
	}
	for _, name := range s.contexts {
		if !slices.Contains(known, name) {
			return nil, fmt.Errorf("no context is named %q; give --contexts some of: %s", name, strings.Join(known, ", "))
		}
	}
	return distinct(s.contexts), nil
}

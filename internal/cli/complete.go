package cli

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/provisioning-exporter/provisioning-exporter/internal/config"
	"github.com/provisioning-exporter/provisioning-exporter/internal/filter"
	"github.com/provisioning-exporter/provisioning-exporter/internal/source/file"
)

// completionTimeout keeps a cluster that does not answer from hanging the shell.
const completionTimeout = 3 * time.Second

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	// It fails only for a flag that does not exist or already has a function.
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, complete))
}

// candidates leaves out what is no plain name: a file can hold any text, and this goes to a shell.
func candidates(words []string, prefix string) ([]string, cobra.ShellCompDirective) {
	words = filter.Keep(words, func(word string) bool {
		return word != "" && strings.HasPrefix(word, prefix) && !strings.ContainsFunc(word, func(r rune) bool {
			return r <= ' ' || r > '~' || strings.ContainsRune("\"'`$\\;&|<>(){}*?!", r)
		})
	})
	slices.Sort(words)
	return slices.Compact(words), cobra.ShellCompDirectiveNoFileComp
}

// peek takes a reading for shell completion. It is empty on any error, which a completion has nowhere to show.
func (a *app) peek(ctx context.Context, volumes bool) reading {
	if slices.Contains(a.sources.files, file.StdinPath) {
		return reading{}
	}
	ctx, cancel := context.WithTimeout(ctx, completionTimeout)
	defer cancel()
	v, r, err := a.open(ctx, need{volumes: volumes, clustersOptional: true}, selection{})
	if err != nil {
		return reading{}
	}
	v.close()
	return r
}

func (a *app) completeClusters(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	var words []string
	for _, c := range a.peek(cmd.Context(), false).Clusters {
		if strings.Contains(prefix, "/") {
			words = append(words, c.Namespace+"/"+c.Name)
		}
		words = append(words, c.Name)
	}
	return candidates(words, prefix)
}

func (a *app) completeClusterArgument(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return candidates(nil, prefix)
	}
	return a.completeClusters(cmd, args, prefix)
}

// completeMoreClusters is for a command that takes several names.
func (a *app) completeMoreClusters(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	words, directive := a.completeClusters(cmd, args, prefix)
	return filter.Keep(words, func(word string) bool { return !slices.Contains(args, word) }), directive
}

func (a *app) completeProviders(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	var words []string
	for _, c := range a.peek(cmd.Context(), false).Clusters {
		words = append(words, c.Provider)
	}
	return candidates(words, prefix)
}

func completeWords[T ~string](allowed []T) cobra.CompletionFunc {
	var words []string
	for _, word := range allowed {
		words = append(words, string(word))
	}
	return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
}

func (a *app) completeTarget(cmd *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 || !strings.HasPrefix(prefix, "pvc/") {
		return a.completeClusterArgument(cmd, args, prefix)
	}
	var words []string
	for _, v := range a.peek(cmd.Context(), true).Volumes {
		words = append(words, "pvc/"+v.Name)
	}
	return candidates(words, prefix)
}

func (a *app) completeNamespaces(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	a.sources.namespace = ""
	var words []string
	for _, c := range a.peek(cmd.Context(), false).Clusters {
		words = append(words, c.Namespace)
	}
	return candidates(words, prefix)
}

func (a *app) completeContexts(_ *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
	names, _ := config.Contexts(a.sources.kubeconfig) // A completion has nowhere to show an error.
	return candidates(names, prefix)
}

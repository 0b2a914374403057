// Package filter picks clusters and claims out of a status, in one way for the page, the API and the plug-in.
package filter

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

// Filter selects what passes every field that is set. Of a list, any one value will do. The zero value selects all.
type Filter struct {
	// Search holds words, each of which must be somewhere in a name, label, cause or message.
	Search    string
	Namespace string
	States    []State
	Phases    []verdict.Phase
	// Providers matches a claim by its provisioner, or by the cloud that this belongs to.
	Providers []string
	// Labels and Selector test a cluster's labels. They select no claim.
	Labels   map[string]string
	Selector labels.Selector
}

// Narrowed reports whether anything may be hidden.
func (f Filter) Narrowed() bool {
	return f.Search != "" || f.Namespace != "" || len(f.States)+len(f.Phases)+len(f.Providers) > 0 || len(f.LabelKeys()) > 0
}

// LabelKeys lists, in order, the labels that the filter tests.
func (f Filter) LabelKeys() []string {
	keys := slices.Collect(maps.Keys(f.Labels))
	if f.Selector != nil {
		requirements, _ := f.Selector.Requirements()
		for _, requirement := range requirements {
			keys = append(keys, requirement.Key())
		}
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// Apply returns the part of a status that the filter selects, in new lists. It refuses to test a label that the
// verdicts do not carry, since every cluster would seem to lack it.
func (f Filter) Apply(status verdict.Status) (verdict.Status, error) {
	if err := CheckLabels(status, f.LabelKeys()); err != nil {
		return verdict.Status{}, err
	}
	status.Clusters, status.Volumes = Keep(status.Clusters, f.MatchesCluster), Keep(status.Volumes, f.MatchesVolume)
	return status, nil
}

// CheckLabels returns an error if the verdicts do not carry one of these labels.
func CheckLabels(status verdict.Status, keys []string) error {
	for _, key := range keys {
		if slices.Contains(status.LabelKeys, key) {
			continue
		}
		have := "no labels are carried"
		if len(status.LabelKeys) > 0 {
			have = "the carried labels are " + strings.Join(status.LabelKeys, ", ")
		}
		return fmt.Errorf("cannot tell which clusters have the label %.80q: %s; add it to `labels` in the configuration file", key, have)
	}
	return nil
}

// Keep returns the items that are wanted. It never returns nil, which JSON would write as null.
func Keep[T any](items []T, wanted func(T) bool) []T {
	kept := []T{}
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// MatchesCluster reports whether the filter selects a cluster. Unlike Apply, it takes a label that is not carried as absent.
func (f Filter) MatchesCluster(c *verdict.Cluster) bool {
	if !f.allows(c.Namespace, c.Health, c.Phase, c.Provider) || !verdict.HasLabels(c.Labels, f.Labels) ||
		f.Selector != nil && !f.Selector.Matches(labels.Set(c.Labels)) {
		return false
	}
	return f.Search == "" || f.finds(c.Diagnosis,
		c.Namespace+"/"+c.Name, c.Provider, c.Region, c.Template, c.InstanceType, c.KubernetesVersion, string(c.Phase), c.LabelList(),
		wordIf(c.Stuck, "stuck"), wordIf(c.TimedOut, "timed out"), wordIf(c.Stale, "stale"), wordIf(c.Orphaned, "orphaned"),
		wordIf(c.DryRun, "dry run"), wordIf(c.Paused && !c.DryRun, "paused"))
}

// MatchesVolume reports whether the filter selects a claim.
func (f Filter) MatchesVolume(v *verdict.Volume) bool {
	if !f.allows(v.Namespace, v.Health(), v.Phase, providersOf(v.Provisioner)...) || len(f.Labels) > 0 || f.Selector != nil && !f.Selector.Empty() {
		return false
	}
	return f.Search == "" || f.finds(v.Diagnosis, v.Namespace+"/"+v.Name, v.Provisioner, v.StorageClass, string(v.Phase),
		wordIf(v.Stuck, "stuck"), wordIf(v.Failing, "failing"), wordIf(v.Slow, "slow"))
}

func (f Filter) allows(namespace string, health verdict.Health, phase verdict.Phase, providers ...string) bool {
	return (f.Namespace == "" || f.Namespace == namespace) && oneOf(f.States, StateOf(health)) && oneOf(f.Phases, phase) &&
		slices.ContainsFunc(providers, func(provider string) bool { return oneOf(f.Providers, provider) })
}

func oneOf[T ~string](wanted []T, got T) bool {
	return len(wanted) == 0 || slices.ContainsFunc(wanted, func(want T) bool { return strings.EqualFold(string(want), string(got)) })
}

func wordIf(condition bool, word string) string {
	if condition {
		return word
	}
	return ""
}

// finds reports whether every word of the search is somewhere in the diagnosis or the texts.
func (f Filter) finds(diagnosis verdict.Diagnosis, texts ...string) bool {
	texts = append(texts, string(diagnosis.Cause))
	if b := diagnosis.Blocker; b != nil {
		texts = append(texts, b.Kind, b.Name, b.Reason, b.Message)
	}
	all := strings.ToLower(strings.Join(texts, " "))
	for word := range strings.FieldsSeq(strings.ToLower(f.Search)) {
		if !strings.Contains(all, word) {
			return false
		}
	}
	return true
}

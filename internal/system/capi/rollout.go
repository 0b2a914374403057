package capi

import (
	"cmp"

	"github.com/provisioning-exporter/provisioning-exporter/internal/lifecycle/change"
	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict/times"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict/versions"
)

// The rules here read which Kubernetes versions run, and how far each group is through a change.

func (r *Reading) versions() verdict.Versions {
	var v verdict.Versions
	for _, o := range object.Present(r.Cluster, r.controlPlane, r.Installer) {
		v.Desired = cmp.Or(v.Desired, o.Part.Version)
	}
	for _, machine := range r.groups[0].machines {
		v.Desired = cmp.Or(v.Desired, machine.Part.Version)
	}
	for i, g := range r.groups {
		running := r.Snapshot.NodeGroups[i].Rollout.Version
		if g.controlPlane {
			v.ControlPlane = running
		}
		// A managed control plane has no nodes.
		if !g.controlPlane || len(g.machines) > 0 {
			v.OldestNode = versions.Oldest(v.OldestNode, running)
		}
	}
	differ := versions.Differ
	if r.groups[0].providerPool != nil {
		// A managed service chooses its own patch releases.
		differ = func(x, y string) bool { return versions.MinorsAhead(x, y)+versions.MinorsAhead(y, x) > 0 }
	}
	v.Skewed = differ(v.Desired, v.ControlPlane) || differ(v.Desired, v.OldestNode) || differ(v.ControlPlane, v.OldestNode)
	return v
}

// runningVersion is the oldest version on a group's nodes. It is empty while there are none, or where nothing tells.
func (r *Reading) runningVersion(g *nodeGroup) string {
	var oldest, previous string
	for _, machine := range g.machines {
		// Versions are slow to parse, and come in long runs.
		if version := machine.Part.Version; hasNode(machine) && version != previous {
			oldest, previous = versions.Oldest(oldest, version), version
		}
	}
	for _, count := range g.reportedVersions() {
		if len(g.machines) == 0 && count.Nodes > 0 {
			oldest = versions.Oldest(oldest, count.Version)
		}
	}
	if oldest != "" || g.owner == nil || len(g.machines) > 0 {
		return oldest
	}
	own := g.owner.Part
	if g.providerPool != nil && g.providerPool.Part.StatusVersion != "" {
		return g.providerPool.Part.StatusVersion
	}
	// With nothing else to go by, a group that is settled runs what it was asked to.
	if g.settled() && (g.ready > 0 || g.controlPlane && r.Snapshot.ControlPlane.Reached) {
		return own.Version
	}
	return ""
}

// reportedVersions counts nodes by version, as Cluster API does from 1.14 on.
func (g *nodeGroup) reportedVersions() []object.VersionCount {
	switch {
	case g.owner != nil:
		return g.owner.Part.Replicas.Versions
	case g.countedBy == nil:
		return nil
	case g.controlPlane:
		return g.countedBy.Part.Root.ControlPlane.Versions
	}
	return g.countedBy.Part.Root.Workers.Versions
}

// targetVersion is the version that a group is to end at. A topology hands its own on only when the group's turn comes.
func (r *Reading) targetVersion(g *nodeGroup) string {
	if r.Cluster != nil && r.Cluster.Part.Root.Topology && (!g.isPool() || g.owner.Part.TopologyName != "") {
		return r.Cluster.Part.Version
	}
	if g.owner == nil {
		return ""
	}
	return g.owner.Part.Version
}

// rollout says which change a group is going through, and what is left of it. lifecycle tells a resize from a repair.
func (r *Reading) rollout(g *nodeGroup) change.Group {
	if g.owner == nil && len(g.machines) == 0 && g.desired == 0 {
		return change.Group{}
	}
	group := change.Group{Key: g.key, Desired: g.desired, Ready: g.ready}
	group.ControlPlane, group.Version, group.Target = g.controlPlane, r.runningVersion(g), r.targetVersion(g)
	group.Kind, group.Name = g.owner.Identify()
	upgrading := versions.Differ(group.Version, group.Target) && (g.owner == nil || !g.owner.Part.ManualRollout)
	if g.providerPool != nil {
		upgrading = versions.MinorsAhead(group.Target, group.Version) > 0
	}
	updated, extra, counted := r.countUpdated(g, &group)
	if counted {
		group.Nodes = &verdict.UpdatedNodes{Updated: min(updated, g.desired), Total: g.desired}
		group.Left = g.desired - group.Nodes.Updated + extra
	}
	switch {
	case g.deleting():
		group.Doing, group.Left = verdict.ChangePools, max(len(g.machines), len(g.owner.Part.Nodes))
		// It will never reach the version in its spec.
		group.Target = ""
	case upgrading:
		group.Doing = verdict.ChangeUpgrade
	case g.outdated > 0 || g.rolling || !g.scheduledAt().IsZero():
		group.Doing = verdict.ChangeRollout
	default:
		group.Left = max(0, g.desired-g.ready) + max(0, g.current-g.desired)
	}
	return group
}

// countUpdated counts the ready nodes that are up to date. extra counts the minor versions that outdated ones must pass
// on their way in a chained upgrade. It also fills in the group's draining and waiting machines.
func (r *Reading) countUpdated(g *nodeGroup, group *change.Group) (updated, extra int, counted bool) {
	onTheWay := perVersion(func(version string) int { return max(0, versions.MinorsAhead(group.Target, version)-1) })
	offTarget := perVersion(func(version string) bool { return versions.Differ(version, group.Target) })
	isOutdated := r.outdatedIn(g)
	for _, machine := range g.machines {
		group.NewestAt = times.Latest(group.NewestAt, machine.CreatedAt)
		old := isOutdated(machine) || offTarget(machine.Part.Version) || machine.CreatedAt.Before(g.scheduledAt())
		switch {
		case machine.Deleting():
			group.Draining++
		case old && (g.owner == nil || !g.owner.Part.ManualRollout):
			if machineReady(machine) {
				group.Waiting, extra = group.Waiting+1, extra+onTheWay(machine.Part.Version)
			}
		case machineReady(machine):
			updated++
		}
	}
	if len(g.machines) > 0 {
		return updated, extra, true
	}
	// A provider that replaces nodes itself shows that only in their versions.
	reported := g.reportedVersions()
	for _, count := range reported {
		if versions.MinorsAhead(group.Target, count.Version) > 0 {
			group.Waiting, extra = group.Waiting+count.Nodes, extra+count.Nodes*onTheWay(count.Version)
		}
	}
	if g.providerPool == nil {
		group.Waiting = max(group.Waiting, g.outdated)
		return max(0, g.ready-group.Waiting), extra, true
	}
	return max(0, g.ready-group.Waiting), extra, g.isPool() && (group.Waiting > 0 || !g.rolling && (len(reported) > 0 || g.current != g.desired || g.allReady))
}

// perVersion keeps the last answer. Versions are slow to parse, and Machines in order of creation have long runs of one.
func perVersion[T bool | int](answer func(version string) T) func(string) T {
	last, kept := "", answer("")
	return func(version string) T {
		if version != last {
			last, kept = version, answer(version)
		}
		return kept
	}
}

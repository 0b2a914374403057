package lifecycle

import (
	"cmp"
	"slices"

	"github.com/provisioning-exporter/provisioning-exporter/internal/object"
)

// family is one cluster's objects, arranged by their references and owners.
type family struct {
	deployment, cluster          *object.Object
	infrastructure, controlPlane *object.Object
	// parts is sorted, so that the order of arrival decides nothing.
	parts []*object.Object
	named map[object.Ref]*object.Object
	owned map[string][]*object.Object

	// groups holds the control plane's nodes first, then the workers'.
	groups []*nodeGroup
}

func newFamily(view *View) *family {
	f := &family{
		deployment: view.Deployment, cluster: view.Cluster, parts: slices.Clone(view.Parts),
		named: make(map[object.Ref]*object.Object, len(view.Parts)), owned: map[string][]*object.Object{},
	}
	slices.SortFunc(f.parts, func(x, y *object.Object) int {
		return cmp.Or(x.CreatedAt.Compare(y.CreatedAt), cmp.Compare(x.Name, y.Name), cmp.Compare(x.Kind, y.Kind), cmp.Compare(x.UID, y.UID))
	})
	for _, part := range f.parts {
		f.named[object.Ref{GroupKind: part.GroupKind, Name: part.Name}] = part
		for _, owner := range part.Owners {
			f.owned[owner.UID] = append(f.owned[owner.UID], part)
		}
	}
	if f.cluster != nil {
		f.infrastructure, f.controlPlane = f.resolve(f.cluster.Part.Infrastructure), f.resolve(f.cluster.Part.Root.ControlPlaneRef)
	}
	f.arrangeGroups()
	return f
}

func (f *family) resolve(ref *object.Ref) *object.Object {
	if ref == nil {
		return nil
	}
	return f.named[object.Ref{GroupKind: ref.GroupKind, Name: ref.Name}]
}

// roots lists the ClusterDeployment and the Cluster, where they exist.
func (f *family) roots() []*object.Object {
	return present(f.deployment, f.cluster)
}

func present(objects ...*object.Object) []*object.Object {
	return slices.DeleteFunc(objects, func(o *object.Object) bool { return o == nil })
}

func (f *family) withRole(roles ...object.Role) []*object.Object {
	var found []*object.Object
	for _, part := range f.parts {
		if slices.Contains(roles, part.Role) {
			found = append(found, part)
		}
	}
	return found
}

// below lists what o refers to or owns, without templates.
func (f *family) below(o *object.Object) []*object.Object {
	var children []*object.Object
	add := func(child *object.Object) {
		if child != nil && child != o && child.Role != object.RoleTemplate && !slices.Contains(children, child) {
			children = append(children, child)
		}
	}
	for _, ref := range o.Refs() {
		add(f.resolve(ref))
	}
	for _, child := range f.owned[o.UID] {
		add(child)
	}
	return children
}

// descend lists o and all below it that follow accepts. Owner cycles end the walk.
func (f *family) descend(o *object.Object, follow func(*object.Object) bool) []*object.Object {
	if o == nil {
		return nil
	}
	found, seen := []*object.Object{o}, map[*object.Object]bool{o: true}
	for i := 0; i < len(found); i++ {
		for _, child := range f.below(found[i]) {
			if !seen[child] && follow(child) {
				found, seen[child] = append(found, child), true
			}
		}
	}
	return found
}

// withProviderParts lists o and the provider's objects behind it.
func (f *family) withProviderParts(o *object.Object) []*object.Object {
	return f.descend(o, isProviderPart)
}

func isProviderPart(o *object.Object) bool {
	return o.Role == object.RoleProvider || o.Role == object.RoleForeign
}

// ownerOf returns o's first owner among the parts that has one of the roles.
func (f *family) ownerOf(o *object.Object, roles ...object.Role) *object.Object {
	for i := range o.Owners {
		if owner := f.resolve(&o.Owners[i]); owner != nil && slices.Contains(roles, owner.Role) {
			return owner
		}
	}
	return nil
}

// failureOf returns the failure field of o or of the provider's object behind it.
// Cluster API never clears its copy, so the provider's word counts where it is in sight.
func (f *family) failureOf(o *object.Object) string {
	if o == nil {
		return ""
	}
	for _, part := range f.withProviderParts(o) {
		if failure := f.ownFailure(part); failure != "" {
			return failure
		}
	}
	return ""
}

func (f *family) ownFailure(o *object.Object) string {
	copied := f.resolve(o.Part.Infrastructure) != nil
	leftOver := isProviderPart(o) && providerReady(o) && !o.Part.Conditions.Get(conditionReady).IsFalse()
	if o.Part.Phase != phaseFailed && (copied || leftOver) {
		return ""
	}
	return o.Part.Failure
}

const phaseFailed = "Failed"

func (f *family) region() string {
	for _, o := range present(f.infrastructure, f.controlPlane, f.deployment) {
		if o.Part.Region != "" {
			return o.Part.Region
		}
	}
	return ""
}

// orphanUID identifies parts whose Cluster is gone.
func (f *family) orphanUID() string {
	for _, part := range f.parts {
		for _, owner := range part.Owners {
			if owner.Kind == "Cluster" && owner.UID != "" {
				return owner.UID
			}
		}
	}
	if len(f.parts) == 0 {
		return ""
	}
	return f.parts[0].UID
}

package object

// Role is the part that a kind plays for the product.
type Role uint8

// The roles.
const (
	RoleNone Role = iota
	RoleDeployment
	RoleCluster
	RoleMachineDeployment
	RoleMachineSet
	RoleMachinePool
	RoleMachine
	// RoleProvider is any control plane or infrastructure kind.
	RoleProvider
	// RoleTemplate is a machine template, read for its instance type alone.
	RoleTemplate
	// RoleLinked is read to tie its Events to a cluster: a HelmRelease, a ServiceSet or an Azure resource.
	RoleLinked
	// RoleStage is a kind that only a user's progress stage asks for.
	RoleStage
	// RoleForeign is an unknown kind. It joins a cluster only where a reference names it.
	RoleForeign
	RoleClaim
	RoleClass
	RoleVolume
	RolePod
	RoleEvent
)

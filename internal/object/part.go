package object

import "time"

// Part is anything that belongs to a cluster: a CAPI, provider or k0rdent object.
type Part struct {
	// ClusterName comes from the cluster-name label or from spec.clusterName.
	ClusterName string
	// PoolName names the MachineDeployment or MachinePool that a Machine or MachineSet is labelled with.
	PoolName string
	// Provider is set on a root and on a known provider's objects. It is empty where nothing tells.
	Provider string
	Phase    string
	// Version is the wanted Kubernetes version, and StatusVersion the one that a control plane reports.
	Version       string
	StatusVersion string
	Region        string
	InstanceType  string
	// Failure is the failure message, or the reason where there is no message.
	Failure       string
	FailureReason string

	Conditions     Conditions
	Infrastructure *Ref
	Replicas       Replicas
	// Nodes holds a Machine's nodeRef or a MachinePool's nodeRefs.
	Nodes []string
	// Hooks names the lifecycle hook annotations on an object that is being deleted.
	Hooks []string
	// StepAt is when a Machine's drain or its wait for volumes began, whichever is later.
	StepAt time.Time
	// PhaseAt is a Machine's last change of phase.
	PhaseAt time.Time
	// Stages holds the result of each user stage that tests this kind.
	Stages []StageResult

	// Provisioned is the contract's readiness flag: of the object itself, or of the infrastructure behind a CAPI object.
	Provisioned bool
	// Initialized is the flag of a control plane, on itself or on its Cluster.
	Initialized bool
	// BootstrapReady says that a Machine or MachinePool has its bootstrap data.
	BootstrapReady bool
	HasStatus      bool
	ControlPlane   bool
	Paused         bool
	// RolloutPaused is a MachineDeployment's spec.paused.
	RolloutPaused bool
	// Autoscaled says that something outside Cluster API sets the replicas.
	Autoscaled bool
	Restored   bool
	MovingOut  bool
	// Placeholder marks an infrastructure cluster that only mirrors a managed control plane.
	Placeholder bool
	// Excluded is true if the labels do not match the selector.
	Excluded bool
	// ManualRollout says that outdated Machines stay until someone deletes them.
	ManualRollout bool
	// BornProvisioned marks a Machine that was created with its providerID, as a move does.
	BornProvisioned bool

	// Root is set on a Cluster and on a ClusterDeployment.
	Root *Root
}

// Root holds what only a Cluster or a ClusterDeployment has.
type Root struct {
	// Template is a ClusterClass or a k0rdent template.
	Template string

	ControlPlaneRef *Ref
	// ReleaseNamespace and ReleaseName identify the ClusterDeployment that installed a Cluster.
	ReleaseNamespace string
	ReleaseName      string
	// Topology is true for a ClusterClass cluster, and TopologyPools counts the pools that it asks for.
	Topology      bool
	TopologyPools int
	// Gated says that availability gates can hold a Cluster back after its nodes are ready.
	Gated        bool
	ControlPlane Replicas
	Workers      Replicas

	DryRun  bool
	Adopted bool
	// Services holds every service that is wanted or reported.
	Services []Service
}

// Service is one k0rdent service.
type Service struct {
	Name    string
	State   string
	Message string
	Since   time.Time
}

// StageResult says whether an object passes one user stage.
type StageResult struct {
	Name   string
	Passed bool
	Since  time.Time
	Detail string
}

// Count is a replica count that may be absent.
type Count struct {
	N   int32
	Set bool
}

// Or returns the count, or fallback where it is absent.
func (c Count) Or(fallback int) int {
	if c.Set {
		return int(c.N)
	}
	return fallback
}

// Replicas holds wanted and reported counts.
type Replicas struct {
	Desired  Count
	Current  Count
	Ready    Count
	UpToDate Count
}

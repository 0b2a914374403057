# The first provider whose cluster_kinds hold a cluster's control plane or infrastructure kind names it,
# so a managed service comes before its cloud. A *MachineTemplate uses the paths of its machine kind.
- name: eks
  cluster_kinds: [AWSManagedControlPlane, AWSManagedCluster]
  template_prefixes: [aws-eks]
  placeholders: [AWSManagedCluster]
  fields:
    - {kind: AWSManagedControlPlane, region: [spec.region]}
    - {kind: AWSManagedMachinePool, instance_type: [spec.instanceType, spec.awsLaunchTemplate.instanceType]}
- name: rosa
  cluster_kinds: [ROSAControlPlane, ROSACluster]
  placeholders: [ROSACluster]
  fields:
    - {kind: ROSAControlPlane, region: [spec.region], instance_type: [spec.defaultMachinePoolSpec.instanceType]}
    - {kind: ROSAMachinePool, instance_type: [spec.instanceType]}
- name: aws
  cluster_kinds: [AWSCluster]
  template_prefixes: [aws-]
  fields:
    - {kind: AWSCluster, region: [spec.region]}
    - {kind: AWSMachine, instance_type: [spec.instanceType]}
    - {kind: AWSMachinePool, instance_type: [spec.awsLaunchTemplate.instanceType]}
- name: aks
  cluster_kinds: [AzureManagedControlPlane, AzureManagedCluster, AzureASOManagedControlPlane, AzureASOManagedCluster]
  template_prefixes: [azure-aks]
  placeholders: [AzureManagedCluster, AzureASOManagedCluster]
  fields:
    - {kind: AzureManagedControlPlane, region: [spec.location]}
    - {kind: AzureManagedMachinePool, instance_type: [spec.sku]}
    - {kind: AzureASOManagedCluster, region: ["spec.resources[].spec.location"]}
    - {kind: AzureASOManagedControlPlane, region: ["spec.resources[].spec.location"]}
    - {kind: AzureASOManagedMachinePool, instance_type: ["spec.resources[].spec.vmSize"]}
- name: azure
  cluster_kinds: [AzureCluster]
  template_prefixes: [azure-]
  fields:
    - {kind: AzureCluster, region: [spec.location]}
    - {kind: AzureMachine, instance_type: [spec.vmSize]}
    - {kind: AzureMachinePool, instance_type: [spec.template.vmSize]}
- name: gke
  cluster_kinds: [GCPManagedControlPlane, GCPManagedCluster]
  template_prefixes: [gcp-gke]
  placeholders: [GCPManagedCluster]
  fields:
    - {kind: GCPManagedCluster, region: [spec.region]}
    - {kind: GCPManagedControlPlane, region: [spec.location]}
    - {kind: GCPManagedMachinePool, instance_type: [spec.instanceType, spec.machineType]}
- name: gcp
  cluster_kinds: [GCPCluster]
  template_prefixes: [gcp-]
  fields:
    - {kind: GCPCluster, region: [spec.region]}
    - {kind: GCPMachine, instance_type: [spec.instanceType]}
- name: vsphere
  cluster_kinds: [VSphereCluster]
  template_prefixes: [vsphere-]
  fields:
    - {kind: VSphereMachine, instance_type: [spec.className, "{spec.numCPUs}cpu-{spec.memoryMiB}mib"]}
- name: openstack
  cluster_kinds: [OpenStackCluster]
  template_prefixes: [openstack-]
  fields:
    - {kind: OpenStackCluster, region: [spec.identityRef.region]}
    - {kind: OpenStackMachine, instance_type: [spec.flavor, spec.flavor.filter.name, spec.flavor.id, spec.flavorID]}
- name: metal3
  cluster_kinds: [Metal3Cluster]
  template_prefixes: [metal3-, capm3-]
- name: docker
  cluster_kinds: [DockerCluster, DevCluster]
  template_prefixes: [docker-]
# k0smotron's machines over SSH. Its control planes follow the contract and run on any provider.
- name: remote
  cluster_kinds: [RemoteCluster]
  template_prefixes: [remote-]

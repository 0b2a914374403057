package object

// Settings is what users can change about decoding.
type Settings struct {
	// Providers come before the built-in ones.
	Providers []Provider
	Stages    []Stage
}

// Provider says how to recognise a provider and where its objects keep their facts.
type Provider struct {
	Name string `yaml:"name"`
	// ClusterKinds are the infrastructure or control plane kinds that identify the provider.
	ClusterKinds []string `yaml:"cluster_kinds"`
	// TemplatePrefixes identify it from a k0rdent template name, where no Cluster is in sight.
	TemplatePrefixes []string `yaml:"template_prefixes"`
	// Placeholders are infrastructure kinds that only mirror a managed control plane.
	Placeholders []string `yaml:"placeholders"`
	Fields       []Fields `yaml:"fields"`
}

// Fields lists where one kind keeps its facts. A path is dotted, such as spec.region, and
// `[]` after a key searches a list. The first path that holds a value wins.
type Fields struct {
	// Group is needed only outside the Cluster API provider groups. The kind is then watched as well.
	Group        string   `yaml:"group"`
	Kind         string   `yaml:"kind"`
	Region       []string `yaml:"region"`
	InstanceType []string `yaml:"instance_type"`
}

// Stage holds a cluster short of its first Ready, in Installing, until related objects pass a test:
// Condition is True, or Field equals Equals (is set and not false, if Equals is empty).
// An object is related by the cluster-name label, by an owner, or by having the cluster's name.
type Stage struct {
	Name      string `yaml:"name"`
	Group     string `yaml:"group"`
	Kind      string `yaml:"kind"`
	Condition string `yaml:"condition"`
	Field     string `yaml:"field"`
	Equals    string `yaml:"equals"`
	// Providers limits the stage to these providers.
	Providers []string `yaml:"providers"`
	// Required also holds a cluster that has no such object.
	Required bool `yaml:"required"`
}

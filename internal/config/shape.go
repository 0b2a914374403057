package config

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/prometheus/common/model"
	"go.yaml.in/yaml/v3"
)

// maxNodes stops aliases from multiplying a small file.
const maxNodes = 100_000

// shapeChecker holds a YAML tree against the Go types that it will be decoded into.
// The YAML library would find the same faults, but it words them in Go's terms and offers no fix.
type shapeChecker struct {
	faults  *faults
	visited int
}

func checkShape(root *yaml.Node, faults *faults) {
	c := shapeChecker{faults: faults}
	c.check(root, reflect.TypeFor[document](), "")
	if c.visited > maxNodes {
		faults.add(0, "", "aliases expand to more than %d values; use fewer", maxNodes)
	}
}

func (c *shapeChecker) check(node *yaml.Node, want reflect.Type, path string) {
	if c.visited++; c.visited > maxNodes || len(c.faults.list) > maxFaults {
		return
	}
	if node.Kind == yaml.AliasNode {
		c.check(node.Alias, want, path)
		return
	}
	switch kind := want.Kind(); {
	case isNull(node):
		// A section whose lines are all commented out is empty. A key with no value is a slip.
		if kind != reflect.Struct && kind != reflect.Map && kind != reflect.Slice {
			c.faults.add(node.Line, path, "no value; give one or remove the line")
		}
	case want == reflect.TypeFor[limit]() || want == reflect.TypeFor[model.Duration]():
		c.checkDuration(node, want == reflect.TypeFor[limit](), path)
	case kind == reflect.Struct || kind == reflect.Map:
		c.checkMapping(node, want, path)
	case kind == reflect.Slice:
		c.checkList(node, want, path)
	case node.Kind != yaml.ScalarNode:
		c.faults.add(node.Line, path, "expected one value, found %s; put quotes around text that holds : or brackets", describe(node))
	case kind == reflect.Bool && node.Decode(new(bool)) != nil:
		c.faults.add(node.Line, path, "expected true or false, found %s", describe(node))
	case kind == reflect.Int && node.ShortTag() != "!!int":
		c.faults.add(node.Line, path, "expected a whole number without quotes, found %s", describe(node))
	}
}

func (c *shapeChecker) checkDuration(node *yaml.Node, positive bool, path string) {
	switch duration, err := model.ParseDuration(node.Value); {
	case err != nil:
		c.faults.add(node.Line, path, "%s is not a duration; write whole numbers with units, such as 90s, 20m, 1h30m or 30d", describe(node))
	case positive && duration == 0:
		c.faults.add(node.Line, path, "must be above zero; remove the line to keep the default")
	}
}

func (c *shapeChecker) checkList(node *yaml.Node, want reflect.Type, path string) {
	if node.Kind != yaml.SequenceNode {
		c.faults.add(node.Line, path, `expected a list, found %s; start each entry with "- ", or write [a, b]`, describe(node))
		return
	}
	for i, item := range node.Content {
		itemPath := fmt.Sprintf("%s[%d]", path, i)
		c.faults.lines[itemPath] = item.Line
		if isNull(item) {
			c.faults.add(item.Line, itemPath, "empty entry; fill it in or remove it")
			continue
		}
		c.check(item, want.Elem(), itemPath)
	}
}

func (c *shapeChecker) checkMapping(node *yaml.Node, want reflect.Type, path string) {
	if node.Kind != yaml.MappingNode {
		c.faults.add(node.Line, path, `expected "key: value" lines, found %s`, describe(node))
		return
	}
	seen := map[string]int{}
	for i := 0; i+1 < len(node.Content); i += 2 {
		key, value := node.Content[i], node.Content[i+1]
		if key.ShortTag() == "!!merge" {
			c.checkMerge(value, want, path)
			continue
		}
		if first, twice := seen[key.Value]; twice {
			c.faults.add(key.Line, path, "key %q is already set on line %d; keep one", key.Value, first)
			continue
		}
		seen[key.Value] = key.Line
		c.faults.lines[join(path, key.Value)] = key.Line
		if valueType, known := typeOfKey(want, key.Value); valueType != nil {
			c.check(value, valueType, join(path, key.Value))
		} else {
			c.faults.add(key.Line, path, "unknown key %.60q; %s", key.Value, suggest(key.Value, known))
		}
	}
}

func (c *shapeChecker) checkMerge(value *yaml.Node, want reflect.Type, path string) {
	if value.Kind != yaml.SequenceNode {
		c.check(value, want, path)
		return
	}
	for _, merged := range value.Content {
		c.check(merged, want, path)
	}
}

// typeOfKey returns the type of the value under key, or else the keys that exist.
func typeOfKey(mapping reflect.Type, key string) (value reflect.Type, known []string) {
	if mapping.Kind() == reflect.Map {
		return mapping.Elem(), nil
	}
	for field := range mapping.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		if name == "" || name == "-" {
			continue
		}
		if name == key {
			return field.Type, nil
		}
		known = append(known, name)
	}
	return nil, known
}

func describe(node *yaml.Node) string {
	switch node.Kind {
	case yaml.SequenceNode:
		return "a list"
	case yaml.MappingNode:
		return "keys and values"
	default:
		return fmt.Sprintf("%.60q", node.Value)
	}
}

package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// parseYAML returns the file's one document, or nil if it is empty or broken.
func parseYAML(data []byte, faults *faults) *yaml.Node {
	data = toUTF8(data)
	line := 0
	for text := range bytes.Lines(data) {
		line++
		if !utf8.Valid(text) || bytes.IndexByte(text, 0) >= 0 {
			faults.add(line, "", "not UTF-8 text; save the file as UTF-8")
			return nil
		}
		if bytes.HasPrefix(bytes.TrimLeft(text, " "), []byte("\u00a0")) {
			faults.add(line, "", "indented with a no-break space; retype the indentation with plain spaces")
			return nil
		}
	}
	var root *yaml.Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case errors.Is(err, io.EOF):
			return root
		case err != nil:
			faults.addSyntax(err)
			return nil
		case len(doc.Content) == 0 || isNull(doc.Content[0]):
		case root != nil:
			faults.add(doc.Line, "", "a second YAML document; merge it into the first")
			return nil
		default:
			root = doc.Content[0]
		}
	}
}

// toUTF8 drops a byte order mark and decodes UTF-16, which Windows PowerShell writes.
func toUTF8(data []byte) []byte {
	var unmarked transform.Transformer = transform.Nop
	if len(data) > 1 && data[0] != 0 && data[1] == 0 {
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	if decoded, _, err := transform.Bytes(unicode.BOMOverride(unmarked), data); err == nil {
		return decoded
	}
	return data
}

func isNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.ShortTag() == "!!null" }

// addSyntax rewords an error of the YAML library, which gives the line only as text.
func (f *faults) addSyntax(err error) {
	text := strings.TrimPrefix(strings.TrimPrefix(err.Error(), "yaml: "), "unmarshal errors:\n  ")
	var line int
	if _, scanErr := fmt.Sscanf(text, "line %d:", &line); scanErr == nil {
		_, text, _ = strings.Cut(text, ": ")
	} else if strings.HasPrefix(text, "found ") || strings.HasPrefix(text, "mapping values") {
		// The library leaves the number out on the first line.
		line = 1
	}
	f.add(line, "", "not valid YAML (%s); indent with spaces, and put quotes around text that holds *, : or brackets", text)
}

package file

import (
	"bytes"
	"encoding/json"
	"errors"
	"sort"
)

// document is one top-level value as valid JSON.
type document struct {
	json []byte
	// marks ties offsets in json to lines of the file, in ascending order. The first is at offset zero.
	marks []mark
	// openEnded is true for block YAML, which still parses when its end is missing.
	openEnded bool
}

type mark struct{ offset, line int }

func (d document) line(offset int) int {
	next := sort.Search(len(d.marks), func(i int) bool { return d.marks[i].offset > offset })
	return d.marks[next-1].line
}

// markedDepth is how deep values get a mark of their own: down to the items of a list in an array.
const markedDepth = 4

// eachDocument reads JSON values for as long as the text holds them, and the rest as YAML. JSON is never
// left to the YAML parser, which would accept some damaged JSON and read something else from it.
func eachDocument(text []byte, visit func(document) *Error) *Error {
	line := 1
	for {
		filler := fillerLength(text)
		line += bytes.Count(text[:filler], []byte("\n"))
		if text = text[filler:]; len(text) == 0 {
			return nil
		}
		if !startsJSON(text) {
			return eachYAMLDocument(text, line, visit)
		}
		doc, lastLine, fault := cutJSON(text, line)
		if fault == nil {
			fault = visit(doc)
		}
		if fault != nil {
			return fault
		}
		text, line = text[len(doc.json):], lastLine
	}
}

// fillerLength measures the blank lines, comments, separators and kubectl warnings that text starts with.
func fillerLength(text []byte) int {
	rest := text
	for len(rest) > 0 {
		content := bytes.TrimLeft(rest, " \t\r")
		if startsJSON(content) {
			break
		}
		first, after, _ := bytes.Cut(content, []byte("\n"))
		if !isFiller(bytes.TrimSpace(first)) {
			break
		}
		rest = after
	}
	return len(text) - len(rest)
}

func isFiller(line []byte) bool {
	for _, prefix := range []string{"#", "//", "Warning: "} {
		if bytes.HasPrefix(line, []byte(prefix)) {
			return true
		}
	}
	return len(line) == 0 || string(line) == "---" || string(line) == "..."
}

// startsJSON tells JSON from YAML's flow style, whose keys are not quoted.
func startsJSON(text []byte) bool {
	text = bytes.TrimLeft(text, " \t\r")
	if len(text) == 0 || text[0] != '{' && text[0] != '[' {
		return false
	}
	text = bytes.TrimLeft(text, "{[ \t\r\n")
	return len(text) == 0 || text[0] == '"' || text[0] == '}' || text[0] == ']'
}

// cutJSON returns the object or array that text starts with, and the line on which it ends.
func cutJSON(text []byte, firstLine int) (document, int, *Error) {
	doc := document{marks: []mark{{0, firstLine}}}
	line, depth := firstLine, 0
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\n':
			line++
		case '"':
			i = closingQuote(text, i)
		case '{', '[':
			if depth++; depth > maxDepth {
				if fault := syntaxError(text[:i], firstLine); fault != nil {
					return doc, 0, fault
				}
				return doc, 0, tooDeep(line)
			}
			if depth <= markedDepth && line != doc.marks[len(doc.marks)-1].line {
				doc.marks = append(doc.marks, mark{i, line})
			}
		case '}', ']':
			if depth--; depth == 0 {
				doc.json = text[:i+1]
				if json.Valid(doc.json) {
					return doc, line, nil
				}
				text = doc.json
			}
		}
	}
	if fault := syntaxError(text, firstLine); fault != nil {
		return doc, 0, fault
	}
	lastLine := firstLine - 1 + lineAt(text, len(bytes.TrimRight(text, " \t\r\n")))
	return doc, 0, errorAt(lastLine, "the JSON ends in the middle of a value; the file is truncated")
}

func closingQuote(text []byte, opening int) int {
	for i := opening + 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '"':
			return i
		}
	}
	return len(text)
}

// syntaxError is nil if text is the beginning of valid JSON.
func syntaxError(text []byte, firstLine int) *Error {
	var value json.RawMessage
	err := json.NewDecoder(bytes.NewReader(bytes.TrimRight(text, " \t\r\n"))).Decode(&value)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset := min(max(int(syntax.Offset)-1, 0), len(text))
		return errorAt(firstLine-1+lineAt(text, offset), "not valid JSON: %v", syntax)
	}
	return nil
}

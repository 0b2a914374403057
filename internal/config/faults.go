package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxFaults keeps the report readable when the file is not a configuration at all.
const maxFaults = 10

// faults collects what is wrong with one file.
type faults struct {
	file string
	// lines gives the line of each key path, such as causes[0].codes.
	lines map[string]int
	list  []fault
}

type fault struct {
	line int
	text string
}

func (f *faults) add(line int, path, format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if path != "" {
		text = path + ": " + text
	}
	f.list = append(f.list, fault{line, text})
}

func (f *faults) addAt(path, format string, args ...any) { f.add(f.lines[path], path, format, args...) }

func (f *faults) check(path string, err error) {
	if err != nil {
		f.addAt(path, "%s", err)
	}
}

// checkSection takes an error that starts with a key of the section, and finds that key's line.
func (f *faults) checkSection(section string, err error) {
	if err == nil {
		return
	}
	text := join(section, err.Error())
	path, _, _ := strings.Cut(text, " ")
	path = strings.TrimSuffix(path, ":")
	for path != "" && f.lines[path] == 0 {
		path = path[:max(0, strings.LastIndexAny(path, ".["))]
	}
	f.add(f.lines[path], "", "%s", text)
}

func (f *faults) err() error {
	slices.SortStableFunc(f.list, func(a, b fault) int { return cmp.Compare(a.line, b.line) })
	var errs []error
	for _, fault := range f.list[:min(len(f.list), maxFaults)] {
		if fault.line == 0 {
			errs = append(errs, fmt.Errorf("%s: %s", f.file, fault.text))
		} else {
			errs = append(errs, fmt.Errorf("%s:%d: %s", f.file, fault.line, fault.text))
		}
	}
	if len(f.list) > maxFaults {
		errs = append(errs, fmt.Errorf("%s: and more faults", f.file))
	}
	return errors.Join(errs...)
}

func join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// suggest words the fix for a name that is none of known.
func suggest(name string, known []string) string {
	fold := strings.NewReplacer("_", "", "-", "", " ", "")
	name = fold.Replace(strings.ToLower(name))
	best, bestDistance := "", min(3, len(name)/3+1)
	for _, candidate := range known {
		if d := editDistance(name, fold.Replace(strings.ToLower(candidate))); d < bestDistance {
			best, bestDistance = candidate, d
		}
	}
	if best != "" {
		return fmt.Sprintf("did you mean %q?", best)
	}
	return "use one of " + strings.Join(known, ", ")
}

// editDistance counts the insertions, deletions, substitutions and swaps that turn a into b.
func editDistance(a, b string) int {
	older, previous, current := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range previous {
		previous[j] = j
	}
	for i := range len(a) {
		current[0] = i + 1
		for j := range len(b) {
			substitution := previous[j]
			if a[i] != b[j] {
				substitution++
			}
			current[j+1] = min(substitution, previous[j+1]+1, current[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				current[j+1] = min(current[j+1], older[j-1]+1)
			}
		}
		older, previous, current = previous, current, older
	}
	return previous[len(b)]
}

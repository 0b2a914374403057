package file

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// StdinPath is the path that stands for standard input.
const StdinPath = "-"

type input struct {
	path string
	// inFolder marks a file that the user did not name, which may be something else altogether.
	inFolder bool
}

func (in input) name() string {
	if in.path == StdinPath {
		return "standard input"
	}
	return in.path
}

func listInputs(paths []string) ([]input, error) {
	if len(paths) == 0 {
		return nil, errors.New("no file to read")
	}
	var inputs []input
	for i, path := range paths {
		if slices.Contains(paths[:i], path) {
			continue
		}
		if path == StdinPath {
			inputs = append(inputs, input{path: path})
			continue
		}
		info, err := os.Stat(path)
		if err != nil {
			return nil, pathError(path, err)
		}
		if !info.IsDir() {
			inputs = append(inputs, input{path: path})
			continue
		}
		found, err := listFolder(path)
		if err != nil {
			return nil, err
		}
		inputs = append(inputs, found...)
	}
	return inputs, nil
}

func listFolder(folder string) ([]input, error) {
	var inputs []input
	// The trailing separator makes the walk follow a folder that is itself a link.
	root := filepath.Clean(folder) + string(filepath.Separator)
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		hidden := err == nil && path != root && strings.HasPrefix(entry.Name(), ".")
		switch {
		case err != nil:
			return pathError(path, err)
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir() || !hasDataExtension(path):
			return nil
		case len(inputs) == maxFiles:
			return &Error{Name: folder, Reason: fmt.Sprintf("holds more than %d files", maxFiles)}
		}
		info, err := os.Stat(path)
		if err != nil {
			return pathError(path, err)
		}
		if info.Mode().IsRegular() {
			inputs = append(inputs, input{path: path, inFolder: true})
		}
		return nil
	})
	if err == nil && len(inputs) == 0 {
		return nil, &Error{Name: folder, Reason: "holds no .yaml, .yml, .json, .jsonl or .ndjson file, plain or gzipped"}
	}
	return inputs, err
}

func hasDataExtension(path string) bool {
	extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(path), ".gz"))
	return slices.Contains([]string{".yaml", ".yml", ".json", ".jsonl", ".ndjson"}, extension)
}

func pathError(name string, err error) *Error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return &Error{Name: name, Reason: err.Error()}
}

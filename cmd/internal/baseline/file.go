package baseline

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// version is that of the file's format. Every later release must open it: testdata holds a file of each version.
const version = 1

// document is the file, which docs/ci.md describes.
type document struct {
	Version  int       `json:"pinaka_baseline"`
	Findings []Finding `json:"findings"`
}

// Read opens a baseline, whose files are named from its own folder.
func Read(path string) (*Baseline, error) {
	data, err := os.ReadFile(path)
	if err == nil {
		data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	}
	if err != nil {
		return nil, err
	}
	var doc document
	switch err := json.Unmarshal(data, &doc); {
	case doc.Version > version:
		return nil, fmt.Errorf("%s: this baseline has version %d; upgrade pinaka-go to read it", path, doc.Version)
	case err != nil:
		return nil, fmt.Errorf("%s:%d: not a baseline: %w", path, lineOf(err, data), err)
	case doc.Version != version:
		return nil, fmt.Errorf("%s:1: not a baseline: it has no member pinaka_baseline", path)
	}
	b := New(filepath.Dir(path))
	for _, f := range doc.Findings {
		at := entryPoint{f.File, f.Function}
		b.findings[at] = append(b.findings[at], f)
	}
	return b, nil
}

func lineOf(err error, data []byte) int {
	var offset int64
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = e.Offset
	} else if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = e.Offset
	}
	return 1 + bytes.Count(data[:max(offset-1, 0)], []byte("\n"))
}

// Write gives the findings in order, one to a line, so that a change to the file reviews well.
func (b *Baseline) Write(w io.Writer) error {
	all := slices.Concat(slices.Collect(maps.Values(b.findings))...)
	slices.SortFunc(all, compare)
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	fmt.Fprintf(&text, "{\n  \"pinaka_baseline\": %d,\n  \"findings\": [", version)
	for i, f := range all {
		if i > 0 {
			text.WriteByte(',')
		}
		text.WriteString("\n    ")
		if err := encoder.Encode(f); err != nil {
			return err
		}
		text.Truncate(text.Len() - len("\n"))
	}
	text.WriteString("\n  ]\n}\n")
	_, err := text.WriteTo(w)
	return err
}

package report

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"pinaka-go/frontend/paths"
)

// sourceRoot is the name of the base URI.
const sourceRoot = "%SRCROOT%"

// location points at a line, whose text may be empty if it is not at hand.
func (w *sarifWriter) location(file string, line int, source string) Object {
	line = max(line, 1)
	indent := len(source) - len(strings.TrimLeft(source, " \t\f"))
	region := Object{{"startLine", line}, {"startColumn", indent + 1}, {"endLine", line}}
	if source != "" {
		region = append(region, Field{"endColumn", utf8.RuneCountInString(source) + 1})
	}
	return Object{{"physicalLocation", Object{{"artifactLocation", w.artifact(file)}, {"region", region}}}}
}

// artifact names a file from the root, wherever the run started, since code scanning looks for it there.
func (w *sarifWriter) artifact(file string) Object {
	if w.artifacts[file] == nil {
		path := paths.Resolved(file)
		w.artifacts[file] = Object{{"uri", fileURI(path)}}
		if relative, err := filepath.Rel(w.root, path); err == nil && filepath.IsLocal(relative) {
			w.artifacts[file] = Object{{"uri", (&url.URL{Path: filepath.ToSlash(relative)}).String()}, {"uriBaseId", sourceRoot}}
		}
	}
	return w.artifacts[file]
}

func fileURI(path string) string {
	return (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()
}

// fingerprint identifies a result across commits, so it leaves out line numbers and inputs. Equal ones are numbered.
func (w *sarifWriter) fingerprint(rule, file, function, source string) Object {
	sum := sha256.Sum256(fmt.Append(nil, w.artifact(file), []string{rule, function, strings.TrimSpace(source)}))
	hash := fmt.Sprintf("%x", sum[:8])
	w.hashes[hash]++
	return Object{{"primaryLocationLineHash", fmt.Sprintf("%s:%d", hash, w.hashes[hash])}}
}

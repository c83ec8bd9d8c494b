package lsp

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
	"pinaka-go/frontend/paths"
	"pinaka-go/frontend/syntax"
)

// addTest writes a new pytest file that makes the call, and so fails until the fault is mended.
// It declines a failure that the call alone does not bring about on CPython.
func (d *document) addTest(entry frontend.Entry, m mark) *protocol.WorkspaceEdit {
	isContract := slices.Contains([]string{explore.BrokenPrecondition, explore.BrokenPostcondition, explore.BrokenInvariant, explore.Deadlock}, m.Kind)
	isTest := d.module.TestRole(entry) != frontend.NoTest // whose call needs its runner
	if m.Call == nil || !d.uri.IsFile() || isContract || isTest || len(m.Choices)+len(m.RepeatingChoices)+len(m.RandomChoices)+len(m.Outside)+len(m.Schedule) > 0 {
		return nil
	}
	place, name := d.module.Place(), strings.ToLower(report.AsName(entry.Name))
	imports, call := fmt.Sprintf("from %s import %s\n", place.Name, strings.Join(d.globalsIn(*m.Call), ", ")), *m.Call
	switch {
	case entry.Code.IsAsync && entry.Code.IsGenerator:
		return nil
	case entry.Code.IsAsync:
		imports, call = "import asyncio\n\n"+imports, "asyncio.run("+call+")"
	case entry.Code.IsGenerator:
		call = "list(" + call + ")"
	}
	text := fmt.Sprintf("%s\n\ndef test_%s_raises_no_%s():\n    %s\n", imports, name, report.AsName(m.Kind), call)
	if _, err := syntax.Parse("", text); err != nil || !place.CanBeSpelt() {
		return nil
	}
	file := uri.File(unusedPath(testFolder(d.path(), place), "test_"+name+"_regression"))
	return &protocol.WorkspaceEdit{DocumentChanges: []protocol.DocumentChange{
		&protocol.CreateFile{Kind: "create", URI: file},
		&protocol.TextDocumentEdit{
			TextDocument: protocol.OptionalVersionedTextDocumentIdentifier{TextDocumentIdentifier: protocol.TextDocumentIdentifier{URI: file}},
			Edits:        []protocol.TextDocumentEditElement{&protocol.TextEdit{NewText: text}},
		},
	}}
}

// globalsIn lists the names in an expression that the module binds.
func (d *document) globalsIn(expression string) (names []string) {
	globals := d.module.Syntax.Globals()
	tree, _ := syntax.ParseExpr("", expression) // The machine has run it.
	syntax.Inspect(tree, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Name); ok {
			if _, isBound := globals[name.ID]; isBound {
				names = append(names, name.ID)
			}
		}
		return true
	})
	slices.Sort(names)
	return slices.Compact(names)
}

// testFolder is the project's `tests` for a package's module, and else the folder from which the module is imported.
func testFolder(file string, place frontend.Place) string {
	for _, folder := range []string{filepath.Join(place.Root, "tests"), filepath.Join(place.Root, "..", "tests")} {
		if paths.IsFolder(folder) && place.Package != "" {
			return folder
		}
	}
	if place.Package == "" {
		return filepath.Dir(file)
	}
	return place.Root
}

func unusedPath(folder, stem string) string {
	path := filepath.Join(folder, stem+".py")
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, fmt.Sprintf("%s_%d.py", stem, n))
	}
}

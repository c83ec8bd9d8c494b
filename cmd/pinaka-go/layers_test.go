package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers lists the packages from top to bottom, as docs/architecture.md draws them. A package may
// import only those on a later line.
var layers = strings.Split(`cmd/pinaka-go cmd/pinaka-bench
cmd/internal/batch cmd/internal/cache cmd/internal/lsp
cmd/internal/baseline cmd/internal/edit cmd/internal/output cmd/internal/project cmd/internal/replay cmd/internal/report
explore
explore/internal/search explore/internal/fuzz explore/internal/history explore/internal/prove explore/internal/tree explore/internal/randomtest
explore/internal/identical explore/internal/lockstep explore/internal/priority explore/internal/reach explore/internal/algebra explore/internal/rank explore/internal/cycle explore/internal/entry/entrytest
explore/internal/entry
explore/internal/machine
explore/internal/unseen
explore/internal/change explore/internal/input explore/internal/native
explore/internal/native/*
explore/internal/object
explore/prelude explore/internal/catalog explore/internal/external explore/internal/literal
explore/internal/external/libm explore/internal/ucd
frontend/infer
frontend
frontend/internal/lower
frontend/internal/scope
frontend/syntax frontend/ir frontend/environment
frontend/lazyregexp frontend/paths
incremental
incremental/internal/encode incremental/internal/theory/theorytest
incremental/internal/presolve incremental/internal/theory incremental/internal/witness incremental/internal/z3 incremental/smtlib incremental/term/termtest
incremental/internal/charset
incremental/term`, "\n")

// apart lists imports that the layers would allow, as prefixes of the importer and the imported.
var apart = [][2]string{
	{"frontend", "incremental"},
	{"explore/internal/object", "frontend/syntax"},
	{"explore/internal/object", "frontend/infer"},
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(line string) bool {
		return slices.ContainsFunc(strings.Fields(line), func(pattern string) bool {
			matches, _ := path.Match(pattern, pkg)
			return matches
		})
	})
}

// eachSourceFile parses the project's Go files, other than tests.
func eachSourceFile(t *testing.T, visit func(name string, file *ast.File)) {
	root := os.DirFS("../..")
	for _, top := range []string{"cmd", "explore", "frontend", "incremental"} {
		err := fs.WalkDir(root, top, func(name string, _ fs.DirEntry, err error) error {
			if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			file, err := parser.ParseFile(token.NewFileSet(), path.Join("../..", name), nil, parser.SkipObjectResolution)
			if err == nil {
				visit(name, file)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestImportsRunOneWay(t *testing.T) {
	eachSourceFile(t, func(name string, file *ast.File) {
		pkg := path.Dir(name)
		if layerOf(pkg) < 0 {
			t.Errorf("%s has no layer", pkg)
		}
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "pinaka-go/")
			keptApart := slices.ContainsFunc(apart, func(pair [2]string) bool {
				return strings.HasPrefix(pkg, pair[0]) && strings.HasPrefix(imported, pair[1])
			})
			if ours && (layerOf(imported) <= layerOf(pkg) || keptApart) {
				t.Errorf("%s may not import %s", name, imported)
			}
		}
	})
}

// Embedding one of these would put hundreds of methods in scope, and erase the boundary of its package.
func TestNoStructEmbedsAContext(t *testing.T) {
	eachSourceFile(t, func(name string, file *ast.File) {
		for node := range ast.Preorder(file) {
			structure, ok := node.(*ast.StructType)
			if !ok {
				continue
			}
			for _, field := range structure.Fields.List {
				for part := range ast.Preorder(field.Type) {
					named, ok := part.(*ast.SelectorExpr)
					if ok && field.Names == nil && slices.Contains([]string{"Context", "Machine", "Program"}, named.Sel.Name) {
						t.Errorf("%s embeds %s.%s", name, named.X, named.Sel.Name)
					}
				}
			}
		}
	})
}

// The cache knows what a result rests on only if the engine asks the file system through the frontend's log.
func TestTheEngineReadsFilesThroughOneDoor(t *testing.T) {
	doors := []string{"frontend/lookup.go", "frontend/listing.go", "frontend/frontend.go", "frontend/version.go", "frontend/environment/", "frontend/paths/"}
	eachSourceFile(t, func(name string, file *ast.File) {
		if strings.HasPrefix(name, "cmd/") || slices.ContainsFunc(doors, func(door string) bool { return strings.HasPrefix(name, door) }) {
			return
		}
		for node := range ast.Preorder(file) {
			if call, ok := node.(*ast.SelectorExpr); ok {
				used := fmt.Sprint(call.X, ".", call.Sel)
				if slices.Contains(strings.Fields("os.Open os.ReadFile os.ReadDir os.Stat os.Lstat filepath.Glob filepath.WalkDir frontend.Load paths.IsFile paths.IsFolder"), used) {
					t.Errorf("%s calls %s", name, used)
				}
			}
		}
	})
}

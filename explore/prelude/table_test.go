package prelude

import (
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"pinaka-go/frontend/syntax"
	"pinaka-go/testdata/cpython"
)

var update = flag.Bool("update", false, "write docs/models.md again")

const tableIntroduction = `# The modelled modules

This page is generated from the models by ` + "`go test ./explore/prelude -update`" + `. [Python](python.md#modules) says how exact each is.
A standard module with no row runs from your installation's source, above the models of the C modules, or only passes on the names of another.

| Module | Modelled | Read from CPython's source |
|---|---|---|
`

func TestTheTableOfModelsIsCurrent(t *testing.T) {
	const page = "../../docs/models.md"
	modelled, read := map[string][]string{}, map[string][]string{}
	err := fs.WalkDir(files, folders[Models], func(file string, _ fs.DirEntry, err error) error {
		name, isSource := strings.CutSuffix(strings.TrimPrefix(file, folders[Models]+"/"), ".py")
		name = strings.ReplaceAll(strings.TrimSuffix(name, "/__init__"), "/", ".")
		if err != nil || !isSource || strings.Contains(name, "._") {
			return err
		}
		model, _ := Model(name)
		tree, err := syntax.Parse(file, string(model.Text))
		if err != nil {
			return err
		}
		modelled[name], read[name] = publicNames(name, tree.Body)
		return nil
	})
	var rows []string
	for name, names := range shownOnCPython(t, modelled) {
		if len(names)+len(read[name]) > 0 {
			rows = append(rows, fmt.Sprintf("| `%s` | %s | %s |\n", name, listed(names), listed(read[name])))
		}
	}
	slices.Sort(rows)
	want := tableIntroduction + strings.Join(rows, "")
	if err == nil && *update {
		err = os.WriteFile(page, []byte(want), 0o600)
	}
	if got, _ := os.ReadFile(page); err != nil || string(got) != want {
		t.Errorf("docs/models.md is out of date: run `go test ./explore/prelude -update` (%v)", err)
	}
}

// shownOnCPython drops the helpers of a standard module's model. Of any other library it keeps the top-level module.
func shownOnCPython(t *testing.T, names map[string][]string) (shown map[string][]string) {
	const filter = `
import importlib, json, sys
shown = {}
for name, names in json.load(sys.stdin).items():
    names = [n for n in names or [] if not n.startswith("_") and n != "TYPE_CHECKING"]
    if name.split(".")[0] not in sys.stdlib_module_names:
        shown[name] = [] if "." in name or name.startswith("_") else names
    elif name != "string.templatelib":  # It is new in 3.14.
        shown[name] = [n for n in names if hasattr(importlib.import_module(name), n)]
print(json.dumps(shown))`
	input, _ := json.Marshal(names)
	if err := json.Unmarshal([]byte(cpython.Run(t, string(input), "-I", "-W", "ignore", "-c", filter)), &shown); err != nil {
		t.Fatal(err)
	}
	return shown
}

func listed(names []string) string {
	slices.SortFunc(names, func(a, b string) int { return strings.Compare(strings.ToLower(a)+" "+a, strings.ToLower(b)+" "+b) })
	return strings.Join(slices.Compact(names), ", ")
}

// publicNames lists what a model's top level defines, passes on, or takes from elsewhere on first use.
func publicNames(module string, body []syntax.Stmt) (modelled, read []string) {
	for _, statement := range body {
		syntax.Inspect(statement, func(node syntax.Node) bool {
			switch n := node.(type) {
			case *syntax.FunctionDef:
				modelled = append(modelled, n.Name)
				return false
			case *syntax.ClassDef:
				modelled = append(modelled, n.Name)
				return false
			case *syntax.Name:
				if n.Ctx == syntax.Store {
					modelled = append(modelled, n.ID)
				}
			case *syntax.ImportFrom:
				for _, alias := range n.Names {
					if alias.Asname == alias.Name || alias.Asname == "" && (n.Level > 0 || strings.HasPrefix(n.Module, module+".")) {
						modelled = append(modelled, alias.Name)
					}
				}
			case *syntax.ListComp, *syntax.DictComp, *syntax.For:
				return false
			case *syntax.Call:
				if callee, ok := n.Func.(*syntax.Name); ok && callee.ID == "take_from" {
					modelled = append(modelled, wordsIn(n.Args[1])...)
				} else if ok && callee.ID == "take_from_source" {
					read = append(read, wordsIn(n.Args[0])...)
				}
			}
			return true
		})
	}
	return modelled, read
}

func wordsIn(e syntax.Expr) []string {
	if literal, ok := e.(*syntax.Constant); ok {
		text, _ := literal.Value.(syntax.Str)
		return strings.Fields(string(text))
	}
	return nil
}

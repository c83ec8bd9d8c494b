package syntax

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pinaka-go/testdata/cpython"
)

var mutants = flag.Int("mutants", 20000, "how many programs TestMutants compares with CPython")

// programs reads a table with a program on each line, and ⏎ for a newline in it.
func programs(t testing.TB, path string) (sources []string) {
	t.Helper()
	for line := range strings.Lines(readFile(t, path)) {
		sources = append(sources, strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "⏎", "\n"))
	}
	return sources
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func checkAccepted(t *testing.T, sources []string) {
	t.Helper()
	for i, want := range askCPython(t, sources) {
		if diff := disagreement(askUs(sources[i]), want); diff != "" {
			t.Errorf("%.200q:%s", sources[i], diff)
		} else if want.refused() {
			t.Errorf("%.200q: refused: %s", sources[i], want)
		}
	}
}

func TestAccepted(t *testing.T) { checkAccepted(t, programs(t, "testdata/accepted.txt")) }

func TestRefused(t *testing.T) {
	var sources, messages []string
	for _, row := range programs(t, "testdata/refused.txt") {
		source, message, _ := strings.Cut(row, " ⇒ ")
		sources, messages = append(sources, source), append(messages, message)
	}
	for i, want := range askCPython(t, sources) {
		got := askUs(sources[i])
		if !want.refused() || got.line() != want.line() || !strings.Contains(string(got), messages[i]) {
			t.Errorf("%q: got %s, want %q; CPython: %s", sources[i], got, messages[i], want)
		}
	}
}

func TestStandardLibrary(t *testing.T) {
	const list = `
import pathlib, sysconfig
for path in sorted(pathlib.Path(sysconfig.get_path("stdlib")).rglob("*.py")):
    if "site-packages" not in path.parts: print(path)`
	paths := strings.Split(strings.TrimSpace(cpython.Run(t, "", "-c", list)), "\n")
	if len(paths) < 300 {
		t.Fatalf("only %d files in the standard library", len(paths))
	}
	if testing.Short() {
		paths = paths[:100]
	}
	for batch := range slices.Chunk(paths, 200) {
		t.Run("batch", func(t *testing.T) {
			t.Parallel()
			var sources []string
			for _, path := range batch {
				sources = append(sources, readFile(t, path))
			}
			for i, want := range askCPython(t, sources) {
				if diff := disagreement(askUs(sources[i]), want); diff != "" && !isPython314(want) {
					t.Errorf("%s:%s", batch[i], diff)
				}
			}
		})
	}
}

func isPython314(refusal answer) bool {
	return refusal.refused() && strings.Contains(string(refusal), "multiple exception types")
}

// mutate makes programs by deleting, inserting, replacing and swapping tokens of the seeds.
func mutate(seeds []string, count int) []string {
	random := rand.New(rand.NewPCG(1, 2))
	tokenizer := regexp.MustCompile(`(?s) *(\w+|\*\*|:=|.)`)
	vocabulary := tokenizer.FindAllString(strings.Join(seeds, "\n"), -1)
	sources := make([]string, count)
	for n := range sources {
		tokens := tokenizer.FindAllString(seeds[n%len(seeds)], -1)
		for range 1 + random.IntN(2) {
			i, j := random.IntN(len(tokens)), random.IntN(len(tokens))
			switch other := vocabulary[random.IntN(len(vocabulary))]; random.IntN(4) {
			case 0:
				tokens[i] = ""
			case 1:
				tokens[i] += other
			case 2:
				tokens[i] = other
			default:
				tokens[i], tokens[j] = tokens[j], tokens[i]
			}
		}
		sources[n] = strings.Join(tokens, "")
	}
	return sources
}

func TestMutants(t *testing.T) {
	sources := mutate(programs(t, "testdata/accepted.txt"), *mutants)
	refused, elsewhere := 0, 0
	for i, want := range askCPython(t, sources) {
		got := askUs(sources[i])
		if diff := disagreement(got, want); diff != "" && !isPython314(want) {
			t.Errorf("%q:%s", sources[i], diff)
		} else if got.refused() {
			refused++
			if got.line() != want.line() && !isPython314(want) {
				elsewhere++
				t.Logf("%q: refused at another line: got %s, want %s", sources[i], got, want)
			}
		}
	}
	// With several faults in a program, CPython's second pass does not always pick the first.
	if t.Logf("%d refused, %d at another line", refused, elsewhere); elsewhere > refused/200 {
		t.Error("too many are refused at another line")
	}
}

func TestExceptWithoutParentheses(t *testing.T) {
	const source = "try: pass\nexcept A, B.C: pass"
	_, module, err := load(source)
	if err != nil {
		t.Fatal(err)
	}
	types := module.Body[0].(*Try).Handlers[0].Type.(*Tuple)
	if len(types.Elts) != 2 || source[types.Start:types.End] != "A, B.C" {
		t.Errorf("got %+v", types)
	}
}

func TestParseExpr(t *testing.T) {
	for source, want := range map[string]string{"_ > 0": "_ > 0", "  a, b \n\n": "a, b", "(a +\n b) # c": "a +\n b"} {
		expr, err := ParseExpr("--post", source)
		if err != nil || source[expr.Pos().Start:expr.Pos().End] != want {
			t.Errorf("%q: got %+v, %v", source, expr, err)
		}
	}
	for _, source := range []string{"", " ", "a = 1", "a\nb", "a; b", "*a", "yield", "a := 1", "(", "a\xff"} {
		if expr, err := ParseExpr("--post", source); err == nil || expr != nil {
			t.Errorf("%q: got %+v, %v", source, expr, err)
		}
	}
}

func TestErrorNamesThePlace(t *testing.T) {
	_, _, err := load("x = 1\né = 'é' +* 2\ny = 3\n")
	const want = "test.py:2:10: SyntaxError: invalid syntax: expected an expression, found '*'"
	if refusal, ok := errors.AsType[*Error](err); !ok || err.Error() != want || refusal.Text != "é = 'é' +* 2" {
		t.Errorf("got %#v", err)
	}
}

func TestInspectVisitsEveryNode(t *testing.T) {
	for _, source := range programs(t, "testdata/accepted.txt") {
		_, module, err := load(source)
		if err != nil {
			t.Fatal(err)
		}
		visited := 0
		Inspect(module, func(Node) bool { visited++; return true })
		if want := countNodes(reflect.ValueOf(module)); visited != want {
			t.Errorf("%q: visited %d nodes of %d", source, visited, want)
		}
	}
}

func countNodes(v reflect.Value) (count int) {
	if v.Kind() == reflect.Slice {
		for i := range v.Len() {
			count += countNodes(v.Index(i))
		}
	} else if node, ok := v.Interface().(Node); ok && v.Kind() != reflect.Struct && !v.IsNil() {
		count = 1
		for declared, field := range reflect.ValueOf(node).Elem().Fields() {
			if declared.IsExported() {
				count += countNodes(field)
			}
		}
	}
	return count
}

func FuzzParse(f *testing.F) {
	for _, source := range append(programs(f, "testdata/accepted.txt"), programs(f, "testdata/refused.txt")...) {
		f.Add(source)
	}
	f.Add("# coding: cp1252\r\n'\x80'")
	f.Add("\xff\xfe")
	f.Fuzz(func(t *testing.T, source string) {
		_, _ = ParseExpr("test.py", source)
		text, module, err := load(source)
		if err != nil {
			if refusal, ok := errors.AsType[*Error](err); !ok || refusal.Message == "" || refusal.Line < 1 && foreignFormat(strings.TrimPrefix(source, "\uFEFF")) == "" {
				t.Fatalf("bad error %#v", err)
			}
			return
		}
		Inspect(module, func(node Node) bool {
			if s := node.Pos(); s.Line < 1 || s.Start > s.End || int(s.End) > len(text) {
				t.Fatalf("%T has the span %+v", node, s)
			}
			return true
		})
	})
}

func BenchmarkParse(b *testing.B) {
	text := cpython.Run(b, "", "-c", "import inspect, _pydatetime as m; print(inspect.getsource(m))")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Parse("test.py", text); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N*strings.Count(text, "\n"))/b.Elapsed().Seconds(), "lines/s")
}

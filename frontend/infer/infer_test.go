package infer_test

import (
	"fmt"
	"strings"
	"testing"

	"pinaka-go/frontend"
	"pinaka-go/frontend/infer"
	"pinaka-go/frontend/syntax"
)

// parse returns what is inferred of a source, and its top-level function f, if it has one.
func parse(t *testing.T, source string) (file *infer.File, f *syntax.FunctionDef) {
	t.Helper()
	module, err := frontend.Compile("test.py", []byte(source+"\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range module.Syntax.Body {
		if def, ok := s.(*syntax.FunctionDef); ok && def.Name == "f" {
			f = def
		}
	}
	return infer.NewFile(module), f
}

func TestParameters(t *testing.T) {
	for _, test := range []struct{ name, source, want string }{
		{"no evidence", "def f(x): pass", "int"},
		{"arithmetic", "def f(x): return x % 2 + 1", "int"},
		{"a method of str", "def f(x): return x.upper()", "str"},
		{"a method of list", "def f(x): x.append('a')", "list[str]"},
		{"a method of set", "def f(x): x.add(1)", "set[int]"},
		{"keys and values", "def f(x):\n for k, v in x.items(): print(k.strip(), v + 1)", "dict[str, int]"},
		{"items of items", "def f(x): return x[0][0] + 1", "list[list[int]]"},
		{"items that are characters", "def f(x):\n for c in x: print(ord(c))", "str"},
		{"unpacked items", "def f(x):\n for a, b in x: print(a + 1, b.lower())", "list[tuple[int, str]]"},
		{"a call", "def f(x): return x(1)", "Callable"},
		{"a default", "def f(x=0.5): pass", "float"},
		{"a default of None", "def f(x=None): return x.upper()", "str | None"},
		{"a test for None", "def f(x): return 0 if x is None else x + 1", "int | None"},
		{"an annotation", "def f(x: 'bytes'): return x.upper()", "bytes"},
		{"an annotated peer", "def f(x, y: float): return x < y", "float"},
		{"a starred parameter", "def f(*x): return x[0].upper()", "tuple[str, ...]"},
		{"an assignment", "def f(x):\n y = x\n return y.split()", "str"},
		{"a callee", "def g(s): return s.lower()\ndef f(x): return g(x)", "str"},
		{"recursion", "def f(x): return f(x[1:]) + x[0] if x else 0", "list[int]"},
		{"a caller", "def f(x): pass\nf(['a'])", "list[str]"},
		{"a doctest", "def f(x):\n '''\n >>> f(1.5)\n '''", "float"},
		{"a class of the file", "class A:\n def __init__(self): self.size = 0\ndef f(x): return x.size", "A"},
		{"no class of the file", "def f(x): return x.size", infer.Unknown},
	} {
		t.Run(test.name, func(t *testing.T) {
			file, f := parse(t, test.source)
			if got := file.Parameter(f, "x").Annotation(); got != test.want {
				t.Errorf("x is %s, want %s, in\n%s", got, test.want, test.source)
			}
		})
	}
}

func TestFields(t *testing.T) {
	for _, test := range []struct{ name, body, want string }{
		{"literals", "def __init__(self): self.n = 0; self.s = ''", "n: int; s: str"},
		{"an annotated parameter", "def __init__(self, a: float): self.a = a", "a: float"},
		{"another method's store", "def __init__(self): self.xs = []\n def put(self): self.xs.append('a')", "xs: list[str]"},
		{"None, then a value", "def __init__(self): self.a = None\n def put(self): self.a = 'a'", "a: str | None"},
		{"a link", "def __init__(self): self.next = None", "next: C | None"},
		{"only None", "def __init__(self): self.owner = None", "owner: Union[None, ...]"},
		{"a private name", "def __init__(self): self.__n = 0", "_C__n: int"},
	} {
		t.Run(test.name, func(t *testing.T) {
			file, _ := parse(t, "class C:\n "+test.body)
			class := file.ClassAt("C", 1)
			var fields []string
			for _, field := range class.Fields {
				fields = append(fields, field.Name+": "+class.Guess(field))
			}
			if got := strings.Join(fields, "; "); got != test.want {
				t.Errorf("got %s, want %s", got, test.want)
			}
		})
	}
}

func TestExampleTypes(t *testing.T) {
	file, f := parse(t, "def f(x, y): pass\nf(1, y='a')\nf([0.5], True)")
	if got, want := fmt.Sprint(file.ExampleTypes(f)), "[map[x:int y:str] map[x:list[float] y:bool]]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

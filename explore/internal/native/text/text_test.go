package text

import (
	"fmt"
	"strings"
	"testing"

	"pinaka-go/explore/internal/literal"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
	"pinaka-go/testdata/cpython"
)

func init() { object.Install(Install) }

// A call is a method of str such as ".find", a builtin or an intrinsic, with its arguments.
type call struct {
	function string
	args     []any
}

var texts = []any{"", "a", " a b  ", "abcabc", "Straße", "ǆ ΟΔΟΣ x", "it's \"x\"\n", "-1_0", " ٤٢ ", "1e5", "0x1F", "\U0001F40D\x00"}

// calls returns one call of each function for each way to take an argument from each column.
func calls(functions string, columns ...[]any) []call {
	lists := [][]any{nil}
	for _, column := range columns {
		var longer [][]any
		for _, list := range lists {
			for _, arg := range column {
				longer = append(longer, append(list[:len(list):len(list)], arg))
			}
		}
		lists = longer
	}
	var all []call
	for function := range strings.FieldsSeq(functions) {
		for _, list := range lists {
			all = append(all, call{function, list})
		}
	}
	return all
}

func TestClassesAndCase(t *testing.T) {
	agreeWithCPython(t, calls(".lower .upper .title .capitalize .swapcase .casefold .isalpha .isalnum .isdecimal .isdigit "+
		".isnumeric .isspace .islower .isupper .isidentifier .istitle .isascii .isprintable", texts))
}

func TestSearching(t *testing.T) {
	needles := []any{"", "a", "bc", " "}
	agreeWithCPython(t, calls(".find .rfind .index .rindex .startswith .endswith", texts[:5], needles, []any{0, 2, -2, 9}))
	agreeWithCPython(t, calls(".strip .lstrip .rstrip .partition .rpartition .removeprefix .removesuffix", texts, needles))
}

func TestPadding(t *testing.T) {
	agreeWithCPython(t, calls(".ljust .rjust .center .zfill", texts, []any{-1, 4, 7}))
}

func TestRepr(t *testing.T) {
	agreeWithCPython(t, calls("repr ord", texts))
	agreeWithCPython(t, calls("repr bin oct hex chr", []any{0, 65, -255, 0x110000}))
}

func TestFormat(t *testing.T) {
	agreeWithCPython(t, calls("format", []any{"ab", 0, -1234567, 65, 0.5, -1234.5678, 1e16},
		[]any{"", "8", "*^9", "+08", "012,", "#_x", "c", ".1", ".2f", "z.0f", "#.3g", "E", ".1%", "s", "qq"}))
}

func TestParsing(t *testing.T) {
	agreeWithCPython(t, calls("parse_int", texts, []any{0, 10, 16}))
	agreeWithCPython(t, calls("parse_float", append([]any{"-Infinity", "nan", "1._5", ".5e-3"}, texts...)))
}

// agreeWithCPython makes each call on a concrete and on a symbolic first argument.
func agreeWithCPython(t *testing.T, all []call) {
	t.Helper()
	const oracle = `
import sys
parse_int, parse_float = int, float
for line in sys.stdin:
    try:
        print(repr(eval(line)))
    except Exception as error:
        print(type(error).__name__)`
	sources := make([]string, len(all))
	for i, call := range all {
		sources[i] = call.String()
	}
	theirs := strings.Split(cpython.Run(t, strings.Join(sources, "\n"), "-c", oracle), "\n")
	for i, call := range all {
		for _, symbolic := range []bool{false, true} {
			if ours := call.outcome(symbolic); ours != theirs[i] {
				t.Errorf("%s gives %s (symbolic: %t), and on CPython %s", call, ours, symbolic, theirs[i])
			}
		}
	}
}

func (k call) String() string {
	args := make([]string, len(k.args))
	for i, arg := range k.args {
		switch arg := arg.(type) {
		case string:
			args[i] = literal.Quote([]rune(arg))
		case float64:
			args[i] = literal.FloatRepr(arg)
		default:
			args[i] = fmt.Sprint(arg)
		}
	}
	if k.function[0] == '.' {
		return "str" + k.function + "(" + strings.Join(args, ", ") + ")"
	}
	return k.function + "(" + strings.Join(args, ", ") + ")"
}

// outcome returns the repr of the call's result, or the class of its exception.
func (k call) outcome(symbolic bool) (text string) {
	path := &onePath{terms: term.NewTable(), model: term.NewModel()}
	c := object.NewContext(path, path.terms)
	defer func() {
		cause := recover()
		if raised, ok := cause.(object.Raised); ok {
			text = raised.Exception.Type().Name
		} else if cause != nil {
			text = fmt.Sprint(cause)
		}
	}()
	args := make([]object.Value, len(k.args))
	for i, arg := range k.args {
		args[i] = path.value(c, arg, symbolic && i == 0)
	}
	function := c.Builtin(k.function)
	if method, ok := strings.CutPrefix(k.function, "."); ok {
		function = object.StrType.Lookup(c, method)
	} else if function == nil {
		function = c.Helper(k.function)
	}
	return string(plainRepr(c, object.Invoke(c, function, args, nil), 0).Concrete(c, "the result"))
}

// onePath is a Host with no solver. It follows the path that one value of each symbol takes.
type onePath struct {
	object.Host
	terms *term.Table
	model *term.Model
}

func (p *onePath) value(c *object.Context, arg any, symbolic bool) object.Value {
	scalar := func(name string, v term.Value) object.Value {
		if !symbolic {
			return object.ScalarOf(p.terms.Const(v))
		}
		x := p.terms.Var(name, v.Sort())
		p.model.Set(x.Symbol(), v)
		return object.ScalarOf(x)
	}
	switch arg := arg.(type) {
	case int:
		return scalar("n", term.IntValue(int64(arg)))
	case float64:
		return scalar("x", term.FloatValue(arg))
	}
	runes := []rune(arg.(string))
	if !symbolic || len(runes) == 0 {
		return object.StrOfRunes(runes)
	}
	items := make([]object.Value, len(runes))
	for i, r := range runes {
		items[i] = scalar(fmt.Sprint("s", i), term.IntValue(int64(r)))
	}
	return c.StrOfView(c.ViewOfItems(items))
}

func (*onePath) FewValues(*term.Term) []int64 { return nil }

func (p *onePath) Concretize(t *term.Term, _ string) *term.Term {
	v, _ := p.model.Eval(t)
	return p.terms.Const(v)
}

func (p *onePath) Enumerate(t *term.Term) int64 {
	n, _ := p.Concretize(t, "").Int64()
	return n
}

func (p *onePath) Decide(cond *term.Term) bool     { return p.model.Holds(cond) }
func (p *onePath) Implies(cond *term.Term) bool    { return cond == p.terms.Bool(true) }
func (*onePath) Bounds(t *term.Term) term.Interval { return t.Bounds() }
func (*onePath) IsCalledByUser() bool              { return false }
func (*onePath) Note(string)                       {}
func (*onePath) CheckDeadline()                    {}

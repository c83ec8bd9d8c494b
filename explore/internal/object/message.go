package object

import (
	"fmt"
	"slices"
	"unicode"

	"pinaka-go/frontend"
	"pinaka-go/incremental/term"
)

// A program may test the message of an exception, and most of ours are not worded as CPython's are.
// So a message is approximate unless it is raised as verbatim: it is lazy text that reads as any
// string. Passing it on costs nothing, and only a report shows our wording. Python 3.13 rewords
// the divisions by zero, and 3.14 so much that on it none counts as verbatim.

// approximate returns the message that stands for CPython's, given ours.
func approximate(wording *Str) *Str {
	return LazyStr(func(c *Context) *Str {
		const why = "the wording of an exception's message"
		if c.quoting {
			return wording
		}
		n := c.Arbitrary(term.Symbol{Sort: term.Int, Range: term.AtLeast(0)}, why)
		point := c.Arbitrary(term.Symbol{Sort: term.Int, Arity: 1, Range: term.Between(0, unicode.MaxRune)}, why)
		return c.TextOf(IntOf(c.Terms.Apply(n)), func(i Value) Value { return IntOf(c.Terms.Apply(point, c.IntTerm(i))) })
	})
}

// Quoting makes approximate messages read as we word them, until the result is called.
// It is for text that is shown, and on which no verdict rests.
func (c *Context) Quoting() (end func()) {
	before := c.quoting
	c.quoting = true
	return func() { c.quoting = before }
}

// Raise raises a builtin exception with an approximate message. The result lets a caller write
// `return c.Raise(...)`.
func (c *Context) Raise(class *Type, format string, args ...any) Value {
	return c.RaiseWith(class, approximate(sprintf(format, args)))
}

// RaiseVerbatim is Raise with the very message of CPython 3.12, as testdata/semantics/messages.py
// must show. Give a class in it as a *Type.
func (c *Context) RaiseVerbatim(class *Type, format string, args ...any) Value {
	if slices.ContainsFunc(args, isRenamedClass) || class == ZeroDivisionError && c.Version > frontend.Python312 {
		return c.Raise(class, format, args...)
	}
	return c.RaiseWith(class, c.ofOperation(sprintf(format, args)))
}

func sprintf(format string, args []any) *Str {
	args = slices.Clone(args)
	for i, arg := range args {
		if class, ok := arg.(*Type); ok {
			args[i] = class.Name
		}
	}
	return NewStr(fmt.Sprintf(format, args...))
}

// isRenamedClass reports whether CPython's messages may call a class otherwise than we do: by its
// module too, by the name of one of several that ours stands for, or cut short.
func isRenamedClass(arg any) bool {
	const longest = 50
	class, ok := arg.(*Type)
	if ok && class.native {
		return class != NoneType && builtins[class.Name] != class
	}
	return ok && (class.library || len(class.Name) > longest)
}

// ofOperation takes CPython's message for an operation of the language. A model that does that
// operation stands for other code, with other messages.
func (c *Context) ofOperation(message *Str) *Str {
	if c.Version > frontend.Python313 || !c.IsCalledByUser() || c.Running().Module.IsStandIn() {
		return approximate(message)
	}
	return message
}

// OfFunction takes CPython's message for the function of the prelude that is running.
func (c *Context) OfFunction(message *Str) *Str {
	if c.Version > frontend.Python313 || !c.IsCalledByUser() {
		return approximate(message)
	}
	return message
}

// Approximate is for an exception that the prelude has just made. It leaves alone a message that is
// marked verbatim, and an argument that is data.
func (x *Instance) Approximate(c *Context) {
	args := x.Arguments(c)
	if len(args) != 1 || x.class == KeyError || x.class == StopIteration || x.class == SystemExit {
		return
	}
	if message, ok := args[0].(*Str); ok && !message.verbatim {
		x.SetField(c, "args", NewTuple(approximate(message)))
	}
}

// writtenLength is len(text), or an opaque value where that cannot be known: few who write text ask.
func writtenLength(c *Context, args []Value) (length Value) {
	defer func() {
		cause := recover()
		if cut, ok := cause.(Cut); ok && cut.Kind == Unmodelled {
			length = &Opaque{What: "the length of this text"}
		} else if cause != nil {
			panic(cause)
		}
	}()
	return Operand[*Str](Plain(args[0])).length(c)
}

func init() {
	defineIntrinsics(Natives{
		"verbatim(message, *classes)": func(c *Context, args []Value) Value {
			if slices.ContainsFunc(args[1:], func(class Value) bool { return isRenamedClass(class) }) {
				return args[0]
			}
			marked := *c.OfFunction(Operand[*Str](args[0]))
			marked.verbatim = true
			return &marked
		},
		"as_worded(message)": func(c *Context, args []Value) Value {
			defer c.Quoting()()
			return Operand[*Str](args[0]).Forced(c)
		},
		"written_length(text)": writtenLength,
	})
}

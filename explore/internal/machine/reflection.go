package machine

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
)

// useVersion gives the program of s, which has its main module, the meaning that it has on a version of Python.
func (m *Machine) useVersion(s *State, version frontend.Version) {
	finder := s.finder
	m.Context.Version = version
	m.Context.LibraryVersion = func() frontend.Version { return frontend.Version(finder.Environment().Version.Minor) }
}

// reflectionIntrinsics serve the builtins that act on their caller's module: globals, exec and eval.
func (m *Machine) reflectionIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"calling_module()":              m.callingModule,
		"compile_text(text, evaluates)": m.compileText,
		"function_frames()":             m.functionFrames,
	}
}

// isImporting is false for what runs after the import without a harness, as the call of a generated test does.
func (m *Machine) isImporting() bool { return m.state.phase == importing && m.state.Heap.Watch == nil }

// callingModule returns the module of the code that has called the builtin which is running.
func (m *Machine) callingModule(*object.Context, []object.Value) object.Value {
	caller := m.state.Frame.Parent
	if caller == nil || !caller.Code.Module.HasProgramState() {
		return object.NotModelled("globals() in a library's call")
	}
	return caller.Code.Module
}

type dynamicKey struct {
	frontend.Dynamic
	module *object.Module
}

// compileText gives the text of exec or eval as a function of its globals and locals. It counts as
// a part of the nearest line outside the prelude.
func (m *Machine) compileText(c *object.Context, args []object.Value) object.Value {
	text := object.Operand[*object.Str](args[0]).Concrete(c, "symbolic text to run")
	caller := m.state.Frame
	for caller != nil && caller.Code.Module.IsPrelude() {
		caller = caller.Parent
	}
	if caller == nil || slices.ContainsFunc(text, func(r rune) bool { return !utf8.ValidRune(r) || r == '\r' || r == 0 }) {
		return object.NotModelled("running this text")
	}
	key := dynamicKey{frontend.Dynamic{
		Text: string(text), Evaluates: args[1] == object.True, File: caller.Code.File, Line: caller.Instr().Line, Version: c.Version,
	}, caller.Code.Module}
	if m.dynamic[key] == nil {
		code, err := key.Compile()
		if fault, ok := errors.AsType[*frontend.Error](err); ok && !mayBeAnotherError(key.Text, fault) {
			return c.Raise(c.Builtin("SyntaxError").(*object.Type), "%s", fault.Message)
		}
		if err != nil {
			return object.NotModelled("running text with this fault (%s)", err)
		}
		if m.dynamic == nil {
			m.dynamic = map[dynamicKey]*object.Code{}
		}
		m.dynamic[key] = c.Link(code, key.module)
	}
	if len(m.dynamic[key].Functions) > 0 && m.isImporting() { // package change reads only the functions of files
		return object.NotModelled("defining a function by exec() or eval() during the import")
	}
	return c.NewFunction(m.dynamic[key], nil, nil, nil, nil)
}

// mayBeAnotherError reports whether CPython may refuse the text with an IndentationError, or for its size.
func mayBeAnotherError(text string, fault *frontend.Error) bool {
	const short = 200
	return len(text) > short || strings.Contains(strings.ToLower(fault.Message), "indent") || strings.HasPrefix(text, " ") ||
		strings.Contains(text, "\n ") || strings.Contains(text, "\t")
}

// functionFrames counts the calls under way that CPython is sure to have a frame for.
func (m *Machine) functionFrames(*object.Context, []object.Value) object.Value {
	n := 0
	for f := m.state.Frame; f != nil; f = f.Parent {
		if f.Code.Module.HasExactFrames() && f.Code.Kind == ir.Def {
			n++
		}
	}
	return object.Int(n)
}

package machine

import (
	"path/filepath"
	"slices"
	"strings"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
)

// A model of the world, or of unseen code, answers a call in three steps. It announces the call, draws
// the values that it needs, and gives the result. The draws are choices like any other, so the machine
// replays them by their order. The calls and their results are what the user is shown.

// OutsideResult is what one call of the world, or of unseen code, has given.
type OutsideResult struct {
	Call   string // as Python
	File   string
	Line   int
	Result string // as Python
}

// outsideCall is an announced call. Only a concrete run has its result, and only that or a mirrored one its text.
type outsideCall struct {
	OutsideResult
	subject string // its first argument, if that is a known text
	exact   bool   // Call is an expression for all of the arguments
	count   int    // of the calls up to this one
	earlier *outsideCall
}

func (c *outsideCall) all() (calls []*outsideCall) {
	for ; c != nil; c = c.earlier {
		calls = append(calls, c)
	}
	slices.Reverse(calls)
	return calls
}

func (m *Machine) outsideIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"outside_call(template, *arguments)": m.announce,
		"outside_value(annotation)": func(c *object.Context, args []object.Value) object.Value {
			return m.choose((&input.Annotations{Context: c}).Shape(args[0]), Outside)
		},
		"outside_between(lo, hi)": func(_ *object.Context, args []object.Value) object.Value {
			return m.choose(input.BetweenShape(args[0], args[1]), Outside)
		},
		"outside_text(ranges, length=)": func(_ *object.Context, args []object.Value) object.Value {
			return m.choose(input.AlphabetShape(object.Operand[*object.Str](args[0]).Runes(), args[1]), Outside)
		},
		"outside_names(ranges)": func(_ *object.Context, args []object.Value) object.Value {
			return m.choose(input.NamesShape(object.Operand[*object.Str](args[0]).Runes()), Outside)
		},
		"may_remember(key=)": func(_ *object.Context, args []object.Value) object.Value {
			return object.Bool(!m.state.isAbstract() || args[0] != nil && object.Operand[*object.Str](args[0]).IsConcrete())
		},
		"take_from(module, names)": func(c *object.Context, args []object.Value) object.Value {
			home := object.Operand[*object.Str](args[0]).Name()
			for name := range strings.FieldsSeq(object.Operand[*object.Str](args[1]).Name()) {
				m.state.Frame.Code.Module.Set(c, name, deferred(object.DeferredImport{Module: home, Name: name}))
			}
			m.Importer.hasDeferred = true
			return object.None
		},
		"statements_on(subject)":       m.statementsOn,
		"unseen_calls()":               func(*object.Context, []object.Value) object.Value { return object.Int(m.state.unseen.calls) },
		"recalls_world(since)":         m.recallWorld,
		"kind_in_source(path)":         m.kindInSource,
		"is_concrete_run()":            func(*object.Context, []object.Value) object.Value { return object.Bool(m.state.isConcrete()) },
		"is_importing()":               func(*object.Context, []object.Value) object.Value { return object.Bool(m.state.phase == importing) },
		"outside_result(value, text=)": m.giveResult,
		"outside_error(exception)": func(c *object.Context, args []object.Value) object.Value {
			exception := object.Operand[*object.Instance](args[0])
			m.recordOrigin(exception, true)
			origin := *exception.Origin(c)
			origin.Deliberate, origin.OfWorld = true, true
			exception.SetOrigin(c, origin)
			return exception
		},
	}
}

// announce begins a call. Each {} of its template stands for an argument.
func (m *Machine) announce(c *object.Context, args []object.Value) object.Value {
	s := m.state
	template := object.Operand[*object.Str](args[0]).Name()
	if c.Sealed || !s.isConcrete() && !s.canFork() {
		when := "here"
		if s.phase == importing {
			when, m.postponed.metWorld = "during the import", true
		}
		return object.NotModelled("the result of %s %s", strings.ReplaceAll(template, "{}", "..."), when)
	}
	call := &outsideCall{exact: true, count: 1, earlier: s.outside}
	if s.outside != nil {
		call.count += s.outside.count
	}
	if len(args) > 1 {
		if text, ok := args[1].(*object.Str); ok && text.IsConcrete() {
			call.subject = text.Name()
		}
	}
	if s.isConcrete() || m.ComparesOutside {
		file, line := s.Position()
		call.File, call.Line = file, int(line)
		defer c.Quoting()()
		for at, piece := range strings.SplitN(template, "{}", len(args)) {
			if at > 0 {
				text, exact := object.ShowExactly(c, args[at])
				call.Call, call.exact = call.Call+text, call.exact && exact
			}
			call.Call += piece
		}
	}
	if s.mirrored != nil && (call.count > len(s.mirrored) || !call.matches(s.mirrored[call.count-1])) {
		panic(DifferentCalls)
	}
	s.outside = call
	return object.None
}

func (c *outsideCall) matches(other *outsideCall) bool {
	return c.exact && other.exact && c.Call == other.Call
}

// giveResult lists the latest call with its result, and returns that.
func (m *Machine) giveResult(c *object.Context, args []object.Value) object.Value {
	if s := m.state; s.isConcrete() && s.outside != nil {
		defer c.Quoting()()
		call := *s.outside
		if text, given := args[1].(*object.Str); given {
			call.Result = string(text.Concrete(c, "the text of a result"))
		} else {
			call.Result = object.Show(c, args[0])
		}
		s.outside = &call
	}
	return args[0]
}

// kindInSource tells which paths are there for certain, as the program has been read from them.
func (m *Machine) kindInSource(c *object.Context, args []object.Value) object.Value {
	const unknown, file, folder = object.Int(0), object.Int(1), object.Int(2)
	path, kind := object.Operand[*object.Str](args[0]).Name(), unknown
	for module := range m.Importer.sources {
		if !module.HasUserLines() || path == "" || !c.Poisoned(module) && !module.Imported(c) {
			continue
		}
		if source, err := filepath.Abs(module.File); err == nil && source == path {
			kind = file
		} else if err == nil && strings.HasPrefix(source, path+"/") {
			kind = folder
		}
	}
	return kind
}

// HasCalledOutside reports whether s has called the world or unseen code.
func (s *State) HasCalledOutside() bool { return s.outside != nil }

// UnansweredCall returns the call for which a concrete run has just had no draw left, or nil.
func (s *State) UnansweredCall() *OutsideResult {
	if s.Status != Dropped || s.outside == nil || s.outside.Result != "" {
		return nil
	}
	return &s.outside.OutsideResult
}

// OutsideResults returns those that a concrete run has been given, in order.
func (s *State) OutsideResults() (results []OutsideResult) {
	for _, call := range s.outside.all() {
		if call.Result != "" {
			results = append(results, call.OutsideResult)
		}
	}
	return results
}

// DifferentCalls cuts the comparison of two versions whose draws would not mean the same.
var DifferentCalls = object.Cut{Kind: object.Unmodelled, Why: "the two versions make different calls to the world, whose results and effects are not compared"}

// Mirror lets s make only the outside calls that another version has made, in their order, so that
// the two draw the same values. It needs Machine.ComparesOutside.
func (s *State) Mirror(ahead *State) { s.mirrored = append([]*outsideCall{}, ahead.outside.all()...) }

// CallsOutsideLike reports whether two runs have made the same outside calls.
func (s *State) CallsOutsideLike(other *State) bool {
	return slices.EqualFunc(s.outside.all(), other.outside.all(), (*outsideCall).matches)
}

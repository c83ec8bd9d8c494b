package input

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

// functionShape is a Callable: the nth call returns the nth item of an endless sequence of inputs.
// Its value is an InputFunction of the prelude, which counts the calls, and its text is a lambda.
type functionShape struct {
	arity  int // or anyArity
	result Shape
	// isFactory says that it does nothing but return, as a defaultdict's does.
	isFactory bool
}

const anyArity = -1

// function reads Callable[parameters, result].
func (a *Annotations) function(args []object.Value) Shape {
	s := &functionShape{arity: anyArity}
	if parameters, ok := firstOf(args).(*object.List); ok && len(args) == 2 {
		s.arity = len(parameters.Items(a.Context))
		if slices.ContainsFunc(parameters.Items(a.Context), func(parameter object.Value) bool { return formName(parameter) == "Unpack" }) {
			s.arity = anyArity
		}
	}
	use := a.Use
	defer func() { a.Use = use }()
	if a.Use = nil; len(args) == 0 {
		s.result = OrOpaque(func() Shape { return a.item(nil, 0) })
	} else {
		s.result = OrOpaque(func() Shape { return a.item(args, len(args)-1) })
	}
	return a.standingIn(s, "a callable", func(class *object.Type) bool {
		isCallableItself := class == object.FunctionType || class.IsLibrary() && class.Metaclass() != nil
		return class == object.TypeType || !isCallableItself && object.Provided(a.Context, class, "__call__") != nil
	})
}

func (s *functionShape) uniform() *object.Type { return nil }

func (s *functionShape) String() string {
	if s.arity == anyArity {
		return "Callable[..., " + s.result.String() + "]"
	}
	return "Callable[[" + strings.Join(slices.Repeat([]string{"Any"}, s.arity), ", ") + "], " + s.result.String() + "]"
}

func resultsOf(function Place) Place {
	results := function.inside("results")
	results.origin.Endless = true
	return results
}

// sideEffect makes the values that a call leaves behind, and returns what stores them.
type sideEffect func(c *object.Context, call Place) (store func())

func (s *functionShape) make(c *object.Context, at Place) object.Value { return s.acting(c, at, nil) }

// acting makes a function whose calls have a side effect, unless that is nil.
func (s *functionShape) acting(c *object.Context, at Place, afterwards sideEffect) object.Value {
	result := object.NewNative("result(n, may_be_caught, *given)", func(c *object.Context, args []object.Value) object.Value {
		if c.Exact || c.Sealed || c.Tests != nil && Tests(c).Compares { // each would need the arguments of the calls
			return object.NotModelled("calling a function that is an input")
		}
		if s.isFactory {
			return s.result.make(c, resultsOf(at).item(c.IntTerm(args[0])))
		}
		if args[1] != object.True { // but a `finally` may see it
			if raised := mayRaise(c, at.item(c.IntTerm(args[0]))); raised != nil {
				return raised
			}
		}
		c.Note("a function or a method that is made as an input returns any value of its type, and changes only the objects that it is given")
		if afterwards == nil {
			return s.call(c, at, args[0], args[1] == object.True, args[2:])
		}
		change := afterwards(c, at.inside("after").item(c.IntTerm(args[0])))
		result := s.call(c, at, args[0], args[1] == object.True, args[2:])
		change()
		return result
	})
	return meet(c, at, s, sameShape(s), func() object.Value {
		parts := []object.Part{{Name: "_calls", Value: object.Zero}, {Name: "_arity", Value: object.Int(s.arity)}, {Name: "_result", Value: result}}
		for _, name := range []string{"__name__", "__qualname__", "__module__"} { // which a type checker lets a decorator read
			parts = append(parts, object.Part{Name: name, Value: object.UnreadableStr("the " + name + " of a function that is an input")})
		}
		parts = append(parts, object.Part{Name: "_is_nameless", Value: object.NewNative("is_nameless()", func(c *object.Context, _ []object.Value) object.Value {
			return BoolShape.make(c, at.inside("is_nameless"))
		})})
		parts = append(parts, object.Part{Name: "__doc__", Value: &object.Opaque{What: "the docstring of a function that is an input"}})
		return object.InputInstance(c, c.Helper("InputFunction").(*object.Type), nil, parts...)
	})
}

// call returns the result of the nth call. A function may also raise, change or return an object that it
// is given, and call a function. No lambda is written for that, so a path that could tell is cut.
func (s *functionShape) call(c *object.Context, at Place, n object.Value, mayBeCaught bool, given []object.Value) object.Value {
	reached := exposure{c: c, seen: map[object.Value]bool{}}
	for _, v := range given {
		reached.add(v)
	}
	if s.arity == 0 && s.result == NoneShape && at.isWhole() {
		reached.addParameters()
	}
	containers := reached.objects
	isPure := at.inside("is_pure").apply(c.Terms, term.Symbol{Sort: term.Bool})
	if !mayBeCaught && len(containers) == 0 && !reached.hasCode || c.Decide(isPure) {
		return s.result.make(c, resultsOf(at).item(c.IntTerm(n)))
	}
	if mayBeCaught {
		return object.NotModelled("catching what a function that is an input may raise")
	}
	if reached.hasCode {
		return object.NotModelled("what a function that is an input does with the code that it is given")
	}
	const what = "an object that a function which is an input may have changed or returned"
	result := s.result.make(c, resultsOf(at).item(c.IntTerm(n)))
	for _, container := range containers {
		if _, opaque := result.(*object.Opaque); !opaque && result.Type() == container.Type() {
			result = &object.Opaque{What: what}
		}
		c.Poison(container, object.Cut{Kind: object.Unmodelled, Why: what + " is not modelled"})
	}
	return result
}

func (s *functionShape) spell(speller *Speller, at Place) string {
	calls := 0
	if met := speller.met[at.key()]; met != nil {
		calls = speller.c.Count(speller.evaluate(speller.c.IntTerm(met.object.(*object.Instance).Field(speller.c, "_calls"))))
	}
	return speller.mutable(at, func(at Place) string {
		if calls == 0 && s.result.uniform() == nil {
			return s.lambda([]string{"None"}, true)
		}
		results := make([]string, max(calls, 1))
		for n := range results {
			results[n] = s.result.spell(speller, speller.item(resultsOf(at), n))
		}
		// The last result repeats. Within a lambda it would be made anew, and := would bind a local.
		for len(results) > 1 && s.result.uniform() != nil && results[len(results)-1] == results[len(results)-2] {
			results = results[:len(results)-1]
		}
		return s.lambda(results, speller.names == 0)
	})
}

func (s *functionShape) Sample(random *rand.Rand, size int) string {
	results := make([]string, 1+random.IntN(size/2+1))
	for n := range results {
		if results[n] = s.result.Sample(random, size); results[n] == "" {
			return ""
		}
	}
	return s.lambda(results, true)
}

// lambda writes a function that returns the results in turn, and then the last for ever.
func (s *functionShape) lambda(results []string, mayInline bool) string {
	head := "lambda *_, **__: "
	if s.arity != anyArity {
		names := make([]string, s.arity)
		for n := range names {
			names[n] = " _" + strconv.Itoa(n+1)
		}
		if s.arity == 1 {
			names[0] = " _"
		}
		head = "lambda" + strings.Join(names, ",") + ": "
	}
	if len(results) == 1 && mayInline {
		return head + results[0]
	}
	return "(lambda results: " + head + "results.pop(0) if results[1:] else results[0])(" + object.Display(object.ListType, results) + ")"
}

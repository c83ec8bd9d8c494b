package input

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
)

// builtShape is a value that only a call can make, such as a Path, from arguments that are inputs.
// The harness makes that call for a whole input. An item or a field comes into being within an
// instruction, where no call can run, so it is opaque until the program takes it out.
type builtShape struct {
	class     *object.Type
	title     string // see Sources
	template  string // the call, with %s for each argument
	arguments []Shape
	function  object.Value // of the arguments
	note      string
	// variant tells it from another shape of its class, and mayBeShared says that two inputs may be one object.
	variant     string
	mayBeShared bool
	isValue     bool // it cannot change
	// loosen gives a new value the states that no call is written for, or is nil.
	loosen func(c *object.Context, x *object.Instance, at Place)
}

// built returns the shape of what a template gives, which must not raise.
func (a *Annotations) built(class *object.Type, note, template string, arguments ...Shape) *builtShape {
	s := &builtShape{class: class, title: a.Sources.Title(class), template: template, arguments: arguments, note: note}
	names := make([]string, len(arguments))
	for n := range names {
		names[n] = fmt.Sprintf("_%d", n)
	}
	s.function = a.Sources.Expression("lambda " + strings.Join(names, ", ") + ": " + s.fill(func(n int) string { return names[n] }))
	if example := s.Sample(rand.New(rand.NewPCG(1, 1)), 0); example != "" {
		a.Sources.Expression(example) // one that cannot be built stays opaque, and so cuts only the paths that use it
	}
	return s
}

func (s *builtShape) fill(argument func(n int) string) string {
	texts := make([]any, len(s.arguments))
	for n := range texts {
		if texts[n] = argument(n); texts[n] == "" {
			return ""
		}
	}
	return fmt.Sprintf(s.template, texts...)
}

func argumentOf(at Place, n int) Place { return fixedItem(at.inside("arguments"), n) }

func (s *builtShape) uniform() *object.Type { return nil }

func (s *builtShape) String() string {
	if len(s.arguments) > 0 && (s.class.IsNative() || s.class.IsSubclass(object.BaseException)) {
		return s.title + "[" + joinShapes(s.arguments, ", ", Shape.String) + "]"
	}
	return s.title + s.variant
}

func (s *builtShape) make(_ *object.Context, at Place) object.Value { return s.within(at, nil) }

func (s *builtShape) opaque() *object.Opaque {
	return &object.Opaque{What: "the " + s.class.Name + " within another input", Cause: object.Cause{Stage: object.MakingInputs}}
}

// within returns what stands for an item or a field, which comes from some slots.
func (s *builtShape) within(at Place, slots []*typeSlot) object.Value {
	opaque := s.opaque()
	opaque.Make = func(c *object.Context, isSummarised bool) object.Value {
		if isSummarised && !s.isValue { // it belongs to no pool, so a summary would lose its changes
			return s.opaque()
		}
		if earlier := builtAt(c, at); earlier != nil {
			return earlier
		}
		return s.build(c, at, slots)
	}
	return opaque
}

// build returns the call that makes an input, which comes from some slots.
func (s *builtShape) build(c *object.Context, at Place, slots []*typeSlot) object.Value {
	if c.Exact {
		return &object.Opaque{What: "a condition on an input that is a " + s.class.Name}
	}
	if c.Tests != nil && Tests(c).Compares && object.Provided(c, s.class, "readline") != nil { // it would pass for an iterator of lines
		return &object.Opaque{What: "comparing what is done to a stream"}
	}
	if c.Tests != nil {
		Tests(c).hasBuilt = true
	}
	if s.note != "" {
		c.Note(s.note)
	}
	if shared := s.shared(c, at); shared != nil {
		return shared
	}
	arguments := make([]object.Value, len(s.arguments))
	for n, argument := range s.arguments {
		arguments[n] = argument.make(c, argumentOf(at, n))
	}
	return c.Defer("build_input", s.function, object.NewTuple(arguments...), object.NewNative("record(value)", func(c *object.Context, args []object.Value) object.Value {
		if s.loosen != nil {
			s.loosen(c, args[0].(*object.Instance), at)
		}
		if len(slots) > 0 {
			Tests(c).record(args[0], at, slots)
		}
		addBuilt(c.Heap, metInput{at: at, shape: s, object: args[0]})
		return args[0]
	}))
}

func (s *builtShape) spell(speller *Speller, at Place) string {
	if met := speller.met[at.key()]; met != nil && met.built != nil {
		s = met.built
	}
	return speller.mutable(at, func(at Place) string {
		return s.fill(func(n int) string { return s.arguments[n].spell(speller, argumentOf(at, n)) })
	})
}

func (s *builtShape) Sample(random *rand.Rand, size int) string {
	return s.fill(func(n int) string { return s.arguments[n].Sample(random, size) })
}

// builtByName reads a class of the standard library, or a form of `typing`, whose instances are built. It returns nil for any other.
// The module is the top-level one that defines it, or "" if the name alone tells.
func (a *Annotations) builtByName(module, name string, args []object.Value) Shape {
	in := func(home string, names ...string) bool {
		return (module == "" || module == home) && slices.Contains(names, name)
	}
	call := func(module, name, parameters, note string, arguments ...Shape) *builtShape {
		class, text := a.Sources.Standard(module, name)
		return a.built(object.Operand[*object.Type](class), note, text+"("+parameters+")", arguments...)
	}
	stream := func(class string, content Shape) Shape {
		atStart := shareable(call("io", class, "%s", "a stream is explored as one in memory that is open", content))
		if name != class {
			atStart.loosen = mayFail
		}
		shape := a.watching(atStart, oneOfMembers("tell seek truncate getvalue getbuffer"), func([]typeTest) []Shape {
			begun := shareable(a.built(atStart.class, atStart.note, "(lambda stream: (stream.read(%[2]s), stream)[1])("+strings.Replace(atStart.template, "%s", "%[1]s", 1)+")", content, exactInt))
			begun.variant, begun.loosen = " that has been read", atStart.loosen
			return []Shape{begun}
		})
		if name == class {
			return shape
		}
		return a.standingIn(shape, "a stream", func(tested *object.Type) bool { return object.Provided(a.Context, tested, "readline") != nil })
	}
	switch {
	case a.Sources == nil:
	case in("pathlib", "Path", "PosixPath", "PurePath", "PurePosixPath", "PureWindowsPath"):
		return unchanging(call("pathlib", name, "%s", "a "+name+" is explored as that class makes it from any str", StrShape))
	case in("os", "PathLike"):
		return unchanging(call("pathlib", "Path", "%s", "a PathLike is explored as a Path", StrShape))
	case in("uuid", "UUID"):
		class, text := a.Sources.Standard("uuid", name)
		return uuidShape{object.Operand[*object.Type](class), text}
	case in("typing", "TextIO") || in("io", "StringIO", "TextIOBase"):
		return stream("StringIO", StrShape)
	case in("typing", "BinaryIO") || in("io", "BytesIO", "BufferedIOBase"):
		return stream("BytesIO", BytesShape)
	case in("typing", "IO") || in("io", "IOBase"):
		return a.byText(args, func(text Shape) Shape {
			return a.builtByName("typing", map[Shape]string{StrShape: "TextIO", BytesShape: "BinaryIO"}[text], nil)
		})
	case in("re", "Pattern", "Match"):
		return UnionShape(a.byText(args, func(text Shape) Shape { return a.regular(name, text) }),
			OpaqueShape("a "+name+" of an arbitrary regular expression", ""))
	case in("logging", "Logger"):
		return shareable(unchanging(call("logging", name, "%s", "a Logger is explored as one that has not been configured", StrShape)))
	case in("argparse", "Namespace") || in("types", "SimpleNamespace"):
		return madeUpShape{UnknownClass + "." + name}
	case in("fractions", "Fraction"):
		return unchanging(call("fractions", name, "%s, abs(%s) + 1", "", IntShape, IntShape))
	case in("builtins", "bytearray"):
		return shareable(a.built(a.builtin(name), "", "bytearray(%s)", BytesShape))
	case in("builtins", "slice"):
		part := UnionShape(NoneShape, IntShape)
		return unchanging(a.built(a.builtin(name), "a slice is explored with ints and None", "slice(%s, %s, %s)", part, part, part))
	case in("collections", "OrderedDict"):
		content := a.named("dict", args)
		ordered := call("collections", name, "%s", "an OrderedDict is the same object only as an input of its own type", content)
		ordered.variant = strings.TrimPrefix(content.String(), "dict")
		return shareable(ordered)
	case in("typing", "Generator"):
		return a.generator(args)
	}
	return nil
}

// mayFail lets a stream in memory raise as a file may, from any position on.
func mayFail(c *object.Context, stream *object.Instance, at Place) {
	stream.Field(c, "_tape").(*object.Instance).SetField(c, "fails_from", IntShape.make(c, at.inside("fails_from")))
}

// mayHaveBeenRaised makes opaque what an exception gets from where it is raised.
func mayHaveBeenRaised(c *object.Context, exception *object.Instance, _ Place) {
	names := []string{"__cause__", "__context__"}
	if exception.Type().IsSubclass(object.Operand[*object.Type](c.Builtin("OSError"))) {
		names = append(names, "filename")
	}
	for _, name := range names {
		exception.SetField(c, name, &object.Opaque{What: "the " + name + " of an exception that is an input"})
	}
}

func (a *Annotations) builtin(name string) *object.Type {
	return object.Operand[*object.Type](a.Context.Builtin(name))
}

// byText reads a type whose argument is str or bytes.
func (a *Annotations) byText(args []object.Value, read func(text Shape) Shape) Shape {
	texts := []Shape{StrShape, BytesShape}
	if len(args) > 0 && !a.IsAny(args[0]) {
		given := a.Shape(args[0])
		texts = slices.DeleteFunc(texts, func(text Shape) bool { return !HasMember(given, text.String()) })
	}
	var shapes []Shape
	for _, text := range texts {
		shapes = append(shapes, OrOpaque(func() Shape { return read(text) }))
	}
	if len(shapes) == 0 {
		object.NotModelled("an input of a type whose argument is neither str nor bytes")
	}
	return UnionShape(shapes...)
}

// regular returns some patterns, or their matches in any text. They have groups, as code that takes a match nearly always knows of some.
func (a *Annotations) regular(name string, text Shape) Shape {
	class, _ := a.Sources.Standard("re", name)
	prefix := map[Shape]string{BytesShape: "b"}[text]
	over := func(s *builtShape) Shape {
		s.variant = "[" + text.String() + "]"
		return unchanging(s)
	}
	if name == "Match" {
		_, match := a.Sources.Standard("re", "match")
		return over(a.built(object.Operand[*object.Type](class), "", match+"("+prefix+"'(?s)(((((.*)))))', %s)", text))
	}
	_, compile := a.Sources.Standard("re", "compile")
	var patterns []Shape
	for _, source := range []string{`'(a)'`, `'(a*)'`} {
		patterns = append(patterns, ConstantShape(a.Sources.Expression(prefix+source), prefix+source))
	}
	return over(a.built(object.Operand[*object.Type](class), "", compile+"(%s)", UnionShape(patterns...)))
}

// generator reads Generator[item, sent, result].
func (a *Annotations) generator(args []object.Value) Shape {
	const note = "a generator is explored as one that has not started, ignores what is sent, and is no other input"
	items := yieldedShape{TupleShape(a.item(args, 0))}
	if len(args) < 3 || args[2] == object.None || args[2] == object.NoneType {
		return a.built(object.GeneratorType, note, "(item for item in %s)", items)
	}
	return a.built(object.GeneratorType, note, "(lambda items, result: (yield from (item for item in items)) or result)(%s, %s)", items, a.item(args, 2))
}

// standardModule returns the top-level module of the standard library that defines a class, without a leading underscore; or "".
func standardModule(class *object.Type) string {
	if class.Body() == nil || !class.Body().Module.IsStandard() {
		return ""
	}
	top, _, _ := strings.Cut(class.Body().Module.Name, ".")
	return strings.TrimPrefix(top, "_")
}

// exception reads a builtin class of exceptions, with the subclasses that the code tests for.
func (a *Annotations) exception(class *object.Type) Shape {
	exactly := func(class *object.Type) Shape {
		if class.Body() != nil {
			return a.instances(class, nil)
		}
		message := a.loosely(anySlot, func() Shape { return a.Shape(object.StrType) })
		const note = "a builtin exception is explored with up to two arguments"
		name := a.nameOf(class)
		raised := func(template string, arguments ...Shape) Shape {
			shape := a.built(class, note, name+template, arguments...)
			shape.loosen = mayHaveBeenRaised
			return shareable(shape)
		}
		return UnionShape(raised("()"), raised("(%s)", message), raised("(%s, %s)", IntShape, StrShape))
	}
	return a.slot(abstractSlot, func() Shape { return exactly(class) }, func(_ Shape, tests []typeTest) (more []Shape) {
		for _, test := range tests {
			if test.class != nil && test.class != class && test.class.IsSubclass(class) {
				more = append(more, OrOpaque(func() Shape { return exactly(test.class) }))
			} else if test.kind == exactClass || test.kind == hasAttribute {
				more = append(more, OpaqueShape("an input of some other subclass of "+class.Name, ""))
			}
		}
		return more
	})
}

// withoutArguments reads any other class of our models: a new instance, which finds failures, and the others, which are not modelled.
func (a *Annotations) withoutArguments(class *object.Type) Shape {
	others := OpaqueShape("an input of type "+class.Name, "")
	fresh := OrOpaque(func() Shape { return a.built(class, "", a.nameOf(class)+"()") })
	if isOpaque(fresh) {
		return others
	}
	return UnionShape(fresh, others)
}

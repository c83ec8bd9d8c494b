package object

// Generator is a suspended call.
type Generator struct {
	cell[GeneratorState]
	StandsIn bool   // the prelude made it, in place of an iterator of any class
	step     Resume // the request for its next item
}

// Suspended is the machine's frame, as far as the heap has to know it.
type Suspended interface {
	Held() []Value
	// Heeds reports whether its yield uses what is sent, or has a handler. Of a `yield from` it also returns the iterator.
	Heeds() (heeds bool, delegate Value)
}

// GeneratorState is a generator's content. With neither a frame nor Running it is finished.
type GeneratorState struct {
	Frame   Suspended // shared between states: the machine copies it before it runs it
	Started bool
	Running bool
	Result  Value // what it returned, until that is taken
}

func (s GeneratorState) clone() GeneratorState { return s }

// Resume is an operation's request that the machine run a generator. The operation's result is what
// it yields, or Exhausted.
type Resume struct {
	Generator *Generator
	Sent      Value
	Thrown    *Instance // raised in place of sending
}

// GeneratorType is the class of generators.
var GeneratorType = finalType("generator")

// Type implements Value.
func (*Generator) Type() *Type { return GeneratorType }

// Type implements Value.
func (*Resume) Type() *Type { return signalType }

func (g *Generator) references(c *Context, visit func(Value)) {
	if frame := g.State(c).Frame; frame != nil {
		visitAll(frame.Held(), visit)
	}
}

// NewGenerator returns a generator that has yet to start.
func (c *Context) NewGenerator(frame Suspended) *Generator {
	g := &Generator{cell: newCell(c, GeneratorState{Frame: frame})}
	g.step = Resume{Generator: g, Sent: None}
	return g
}

// State returns the generator's content.
func (g *Generator) State(c *Context) GeneratorState { return *g.read(c) }

// Peek is State without a copy. The result may not be changed, and holds until the next write.
func (g *Generator) Peek(c *Context) *GeneratorState { return g.read(c) }

// SetState replaces the generator's content.
func (g *Generator) SetState(c *Context, state GeneratorState) { *g.write(c, g) = state }

// Advance marks the generator as suspended in a frame or, if that is nil, as running.
// Setting the fields one by one is far quicker than SetState, and this happens twice for each item.
func (g *Generator) Advance(c *Context, suspended Suspended) {
	state := g.write(c, g)
	state.Frame, state.Result, state.Started, state.Running = suspended, nil, true, suspended == nil
}

func (g *Generator) next(*Context) Value { return &g.step }

func init() {
	GeneratorType.define(Natives{"__iter__(self)": returnSelf})
	defineIntrinsics(Natives{
		"resume(generator, sent)": func(_ *Context, args []Value) Value {
			return &Resume{Generator: Operand[*Generator](args[0]), Sent: args[1]}
		},
		"resume_raising(generator, exception)": func(_ *Context, args []Value) Value {
			return &Resume{Generator: Operand[*Generator](args[0]), Thrown: Operand[*Instance](args[1])}
		},
		"take_result(generator)": func(c *Context, args []Value) Value {
			g := Operand[*Generator](args[0])
			result := g.State(c).Result
			g.write(c, g).Result = nil
			return OrNone(result)
		},
		"has_ended(generator)": func(c *Context, args []Value) Value {
			state := Operand[*Generator](args[0]).State(c)
			return Bool(state.Frame == nil && !state.Running)
		},
		"is_delegating(generator)": func(c *Context, args []Value) Value {
			var delegate Value
			if state := Operand[*Generator](args[0]).State(c); state.Started && state.Frame != nil {
				_, delegate = state.Frame.Heeds()
			}
			return Bool(delegate != nil)
		},
		"is_generator(value)": func(_ *Context, args []Value) Value {
			_, ok := args[0].(*Generator)
			return Bool(ok)
		},
	})
}

func returnSelf(_ *Context, args []Value) Value { return args[0] }

package object

// Value is a Python value. No Value is a nil interface: nil means "empty" or "not handled".
type Value interface {
	Type() *Type
}

// Singleton is a value of which there is one, such as None.
type Singleton struct {
	class *Type
	Name  string
}

// Type implements Value.
func (s *Singleton) Type() *Type { return s.class }

// The singletons and their classes.
var (
	NoneType           = finalType("NoneType")
	NotImplementedType = finalType("NotImplementedType")
	EllipsisType       = finalType("ellipsis")
	signalType         = finalType("signal")

	None           Value = &Singleton{NoneType, "None"}
	NotImplemented Value = &Singleton{NotImplementedType, "NotImplemented"}
	Ellipsis       Value = &Singleton{EllipsisType, "Ellipsis"}

	// Exhausted is what a finished iterator gives in place of an item. Programs never see it.
	Exhausted Value = &Singleton{signalType, "exhausted"}
	// Missing is the prelude's mark for an argument that was left out, or a look-up that found nothing.
	Missing Value = &Singleton{signalType, "missing"}
)

// Opaque stands for something that is not modelled. It can be stored and passed around;
// any other use cuts the path.
type Opaque struct {
	What string // a noun phrase: "the module socket"
	Cause
	Deferred *DeferredImport // if it is only a placeholder
	IsData   bool            // it is known to be no descriptor
	// Make, if set, gives the value that it stands for, or the call that will. The machine asks for that when an
	// instruction yields it, and says whether the state comes from a prover's summary.
	Make func(c *Context, isSummarised bool) Value
}

// Type implements Value. Nearly every use of a value asks for its type, so this is where the path is cut.
func (o *Opaque) Type() *Type {
	why := o.What + " is not modelled"
	if o.MadeUp != nil && o.Root == "" {
		why = "this use of " + o.What + " cannot be followed"
	} else if o.Root != "" {
		why = o.Root + ", and " + o.What + " depends on that"
	}
	panic(Cut{Kind: Unmodelled, Why: why, Cause: o.Cause})
}

// Operand returns a native's argument as the Go type T. The caller may have passed an Opaque in its place,
// which cuts the path. Any other type is a fault of ours. A method's receiver needs no such check.
func Operand[T any](v Value) T {
	if value, opaque := v.(*Opaque); opaque {
		if value.MadeUp != nil || value.ForgottenIn != nil {
			value.Type()
		}
		NotModelled("an argument of this call")
	}
	return v.(T)
}

// TailCall is an operation's request that the machine make a call, whose result is the operation's.
type TailCall struct {
	Function Value
	Args     []Value
	Keywords []string // of the last Args
	// Bound says that Args are the parameters' values in order, and that the precondition is settled.
	Bound bool
	// Constructed, if set, is the result in place of the call's, which must be None.
	Constructed Value
}

// Type implements Value.
func (*TailCall) Type() *Type { return signalType }

// Call returns the request to call function with args.
func Call(function Value, args ...Value) Value { return &TailCall{Function: function, Args: args} }

// OrNone maps an omitted argument to None.
func OrNone(v Value) Value {
	if v == nil {
		return None
	}
	return v
}

// OrMissing maps a failed look-up to the prelude's mark for it.
func OrMissing(v Value) Value {
	if v == nil {
		return Missing
	}
	return v
}

func init() {
	defineIntrinsicValues(map[string]Value{"MISSING": Missing, "EXHAUSTED": Exhausted})
	defineBuiltinValues(map[string]Value{"NotImplemented": NotImplemented, "Ellipsis": Ellipsis, "__debug__": True})
	defineIntrinsics(Natives{
		"not_modelled(what)": func(_ *Context, args []Value) Value { return NotModelled("%s", Operand[*Str](args[0]).Name()) },
		"is_opaque(value)": func(_ *Context, args []Value) Value {
			value, opaque := args[0].(*Opaque)
			if opaque && value.IsForgotten {
				value.Type() // it may stand for something that is modelled
			}
			return Bool(opaque)
		},
		"note(assumption)": func(c *Context, args []Value) Value {
			c.Note(Operand[*Str](args[0]).Name())
			return None
		},
	})
	NoneType.define(Natives{
		"new()":          func(*Context, []Value) Value { return None },
		"__bool__(self)": func(*Context, []Value) Value { return False },
	})
	for _, class := range []*Type{NoneType, NotImplementedType, EllipsisType} {
		class.define(Natives{
			"__repr__(self)": func(_ *Context, args []Value) Value { return NewStr(args[0].(*Singleton).Name) },
		})
	}
}

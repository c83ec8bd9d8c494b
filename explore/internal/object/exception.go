package object

// Raised carries an exception from an operation to the machine, as a panic.
type Raised struct{ Exception *Instance }

// Origin is where an exception was first raised. Raising it again does not change that.
type Origin struct {
	File string
	Line int32
	// Deliberate says that it came from a raise statement in the user's source.
	Deliberate bool
	// OfWorld says that it is an error of the world's own, such as a missing file.
	OfWorld bool
}

func exceptionType(name string, base *Type) *Type {
	t := nativeType(name, base)
	builtins[name] = t
	return t
}

// The exception classes that Go code raises or derives from.
var (
	BaseException       = exceptionType("BaseException", ObjectType)
	SystemExit          = exceptionType("SystemExit", BaseException)
	Exception           = exceptionType("Exception", BaseException)
	ArithmeticError     = exceptionType("ArithmeticError", Exception)
	OverflowError       = exceptionType("OverflowError", ArithmeticError)
	ZeroDivisionError   = exceptionType("ZeroDivisionError", ArithmeticError)
	AssertionError      = exceptionType("AssertionError", Exception)
	AttributeError      = exceptionType("AttributeError", Exception)
	ImportError         = exceptionType("ImportError", Exception)
	ModuleNotFoundError = exceptionType("ModuleNotFoundError", ImportError)
	LookupError         = exceptionType("LookupError", Exception)
	IndexError          = exceptionType("IndexError", LookupError)
	KeyError            = exceptionType("KeyError", LookupError)
	NameError           = exceptionType("NameError", Exception)
	UnboundLocalError   = exceptionType("UnboundLocalError", NameError)
	OSError             = exceptionType("OSError", Exception)
	RuntimeError        = exceptionType("RuntimeError", Exception)
	RecursionError      = exceptionType("RecursionError", RuntimeError)
	StopIteration       = exceptionType("StopIteration", Exception)
	TypeError           = exceptionType("TypeError", Exception)
	ValueError          = exceptionType("ValueError", Exception)
	UnicodeError        = exceptionType("UnicodeError", ValueError)
	BaseExceptionGroup  = exceptionType("BaseExceptionGroup", BaseException)
)

func init() {
	derive := func(base *Type, names ...string) {
		for _, name := range names {
			exceptionType(name, base)
		}
	}
	derive(BaseException, "GeneratorExit", "KeyboardInterrupt")
	derive(Exception, "BufferError", "EOFError", "MemoryError", "ReferenceError", "StopAsyncIteration", "SystemError")
	derive(ArithmeticError, "FloatingPointError")
	derive(RuntimeError, "NotImplementedError")
	derive(UnicodeError, "UnicodeDecodeError", "UnicodeEncodeError", "UnicodeTranslateError")
	derive(exceptionType("IndentationError", exceptionType("SyntaxError", Exception)), "TabError")
	derive(OSError, "BlockingIOError", "ChildProcessError", "FileExistsError", "FileNotFoundError", "InterruptedError",
		"IsADirectoryError", "NotADirectoryError", "PermissionError", "ProcessLookupError", "TimeoutError")
	derive(exceptionType("ConnectionError", OSError),
		"BrokenPipeError", "ConnectionAbortedError", "ConnectionRefusedError", "ConnectionResetError")
	derive(exceptionType("Warning", Exception), "BytesWarning", "DeprecationWarning", "EncodingWarning", "FutureWarning",
		"ImportWarning", "PendingDeprecationWarning", "ResourceWarning", "RuntimeWarning", "SyntaxWarning",
		"UnicodeWarning", "UserWarning")
	group := exceptionType("ExceptionGroup", BaseExceptionGroup)
	group.Bases = append(group.Bases, Exception)
	group.MRO = append([]*Type{group}, linearize(group.Bases)...)
	defineBuiltinValues(map[string]Value{"IOError": OSError, "EnvironmentError": OSError})
	defineIntrinsics(Natives{"exception_matches(exception, class)": exceptionMatches})
}

// requirePlainArguments cuts the path if the exception class does more with n arguments than keep them.
func (t *Type) requirePlainArguments(n int) {
	if n > 1 && (t.IsSubclass(OSError) || t.IsSubclass(builtins["SyntaxError"].(*Type))) {
		NotModelled("%s with these arguments", t.Name)
	}
}

// NewException returns an instance of a builtin exception class.
func (c *Context) NewException(class *Type, args ...Value) *Instance {
	exception := c.newInstance(class)
	exception.data.set("args", NewTuple(args...))
	switch {
	case class == StopIteration && len(args) > 0:
		exception.data.set("value", args[0])
	case class == SystemExit && len(args) == 1:
		exception.data.set("code", args[0])
	case class == SystemExit && len(args) > 1:
		exception.data.set("code", NewTuple(args...))
	}
	return exception
}

// RaiseWith raises a builtin exception with the given arguments.
func (c *Context) RaiseWith(class *Type, args ...Value) Value {
	panic(Raised{c.NewException(class, args...)})
}

// AsException returns v if it is an exception, or nil.
func AsException(v Value) *Instance {
	if v.Type().IsSubclass(BaseException) {
		return v.(*Instance)
	}
	return nil
}

// setExceptionField is SetField for an exception, some of whose fields CPython checks or ties to others.
func (x *Instance) setExceptionField(c *Context, name string, v Value) {
	fits := true
	switch name {
	case "args": // we compute a StopIteration's value and a SystemExit's code from them, where CPython keeps it
		_, fits = v.(*Tuple)
		fits = fits && (!x.class.IsSubclass(StopIteration) && !x.class.IsSubclass(SystemExit) || !c.userReaches())
	case "__cause__", "__context__":
		fits = v == None || v != nil && AsException(v) != nil
	case "__suppress_context__":
		fits = IsBool(v)
	}
	if !fits {
		NotModelled("this change to an exception's %s", name)
	}
	if x.SetField(c, name, v); name == "__cause__" {
		x.SetField(c, "__suppress_context__", True)
	}
}

// Origin returns where the exception was first raised, or nil.
func (x *Instance) Origin(c *Context) *Origin { return x.read(c).origin }

// SetOrigin records where the exception was first raised.
func (x *Instance) SetOrigin(c *Context, origin Origin) { x.write(c, x).origin = &origin }

// Arguments returns an exception's args.
func (x *Instance) Arguments(c *Context) []Value {
	if args, ok := x.Field(c, "args").(*Tuple); ok {
		return args.items
	}
	return nil
}

func exceptionMatches(c *Context, args []Value) Value {
	candidates := args[1:]
	if several, ok := args[1].(*Tuple); ok {
		candidates = several.Items(c)
	}
	if c.Tests != nil {
		c.Tests.TestedInstance(args[0], args[1])
	}
	matches := false
	for _, candidate := range candidates {
		class, ok := candidate.(*Type)
		if !ok || !class.IsSubclass(BaseException) {
			return c.Raise(TypeError, "catching a '%s' that is no exception class is not allowed", candidate.Type().Name)
		}
		matches = matches || args[0].Type().IsSubclass(class)
	}
	return Bool(matches)
}

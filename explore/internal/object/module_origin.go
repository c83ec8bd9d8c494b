package object

// ModuleOrigin says whose code a module is. Other code asks one of the questions below, and does not
// compare origins, so that each answer can change by itself.
type ModuleOrigin uint8

// The origins.
const (
	UserModule       ModuleOrigin = iota // the project that is checked
	DependencyModule                     // source that is read from an installed package
	StandardModule                       // source that is read from CPython's library
	ModelModule                          // our model of a module, in the prelude
	RuntimeModule                        // our builtins and helpers, and the code that they generate
)

// IsPrelude reports whether the module's source and submodules are embedded in the binary, and not found on disk.
func (m *Module) IsPrelude() bool { return m.Origin == ModelModule || m.Origin == RuntimeModule }

// IsStandard reports whether the module is CPython's own source, which keeps to itself: its import changes
// nothing of the user's, and its functions patch no class or module.
func (m *Module) IsStandard() bool { return m.Origin == StandardModule }

// IsStandIn reports whether the module's functions, classes and messages only stand in for CPython's,
// so that a program must not see how they are made. A dependency's are the real ones.
func (m *Module) IsStandIn() bool { return m.IsPrelude() }

// MayLackNames reports whether a name that the module lacks may exist on CPython. A dependency has all of its names.
func (m *Module) MayLackNames() bool { return m.IsPrelude() }

// IsPrimitive reports whether a call into the module counts as one operation: its branches are not merged,
// its recursion is not summarised, and its short loops are unrolled. An installed package is searched like the user's code.
func (m *Module) IsPrimitive() bool { return m.IsPrelude() || m.IsStandard() }

// HasUserLines reports whether findings, traces and proofs name the module's own lines, and not its caller's.
func (m *Module) HasUserLines() bool { return m.Origin == UserModule }

// RaisesDeliberately reports whether a `raise` in the module is the program's intent, and not an operation's failure.
func (m *Module) RaisesDeliberately() bool { return m.Origin == UserModule }

// HasExactFrames reports whether CPython has the same frames and exception handlers as the module's code has here.
func (m *Module) HasExactFrames() bool { return !m.IsPrelude() }

// MaySkipStatements reports whether the module's import goes on past a statement that is not modelled.
func (m *Module) MaySkipStatements() bool { return !m.IsPrelude() }

// HasProgramState reports whether the module's globals and functions are state that the program may change,
// and that the analyses of side effects therefore follow.
func (m *Module) HasProgramState() bool { return !m.IsPrelude() }

// IsCalledFreely reports whether callers outside the loaded source may call any of the module's functions.
// A dependency's run only where the user's code leads to them.
func (m *Module) IsCalledFreely() bool { return m.Origin == UserModule }

// GuidesInputs reports whether the module's type tests and handlers are evidence of the types that an input may have.
func (m *Module) GuidesInputs() bool { return !m.IsPrelude() }

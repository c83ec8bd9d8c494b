package ir

// Helper is a function of the run time that the Runtime instruction calls.
// Helpers carry the constructs that need no instruction of their own.
type Helper int32

const (
	// ListAppend (list, item) adds to a list display or comprehension.
	ListAppend Helper = iota
	// ListExtend (list, iterable) adds a starred item.
	ListExtend
	// ListToTuple (list) finishes a tuple display, or a call's arguments, with a starred item.
	ListToTuple
	// MakeSet (items...) gives a set.
	MakeSet
	// SetAdd (set, item) adds to a set display or comprehension.
	SetAdd
	// SetUpdate (set, iterable) adds a starred item.
	SetUpdate
	// MakeDict (key, value, key, value...) gives a dict.
	MakeDict
	// DictUpdate (dict, mapping) adds a `**` item to a dict display.
	DictUpdate
	// MergeKeywords (dict, mapping) adds to a call's keywords, and raises TypeError on a repeated one.
	MergeKeywords
	// CallSpread (function, tuple, dict or None) is a call with `*` or `**` arguments.
	CallSpread

	// FormatValue (value, conversion, spec) is a field of an f-string. The conversion is "", "r", "s" or "a".
	FormatValue
	// JoinText (strings...) joins the parts of an f-string.
	JoinText

	// BuildClass (body, name, tuple of bases, dict of keywords or None) gives a class. The body is a
	// ClassBody function. It stores `__module__`, `__qualname__`, `__doc__` if there is a docstring,
	// `__annotations__` if there are any, and `__classcell__` if a method needs `__class__`.
	BuildClass
	// TypeParameter (name, bound or None, default or None, stars before the name) gives the variable of a `[T]` clause.
	// A bound and a default are functions without parameters, as they are evaluated lazily.
	// A generic class gets the base GenericBase gives.
	TypeParameter
	// GenericBase (type parameters...) gives the implicit base of `class C[T]`.
	GenericBase
	// TypeAlias (name, function without parameters) gives the value of a `type` statement.
	TypeAlias

	// ImportModule (dotted name, level) imports a module with its parents, and gives that module.
	// `import a.b` imports "a.b", then imports and binds "a".
	ImportModule
	// ImportName (module, name) gives an attribute or a submodule. It raises ImportError.
	ImportName
	// ImportAll (module) copies the module's public names to the caller's globals.
	ImportAll

	// ExceptionMatches (exception, class or tuple) gives a bool.
	ExceptionMatches
	// ContextMethods (manager) gives the tuple of its bound `__enter__` and `__exit__`. It raises TypeError.
	ContextMethods
	// ExitWithException (bound `__exit__`, exception) gives what that call returns.
	ExitWithException

	// Delegate (iterator, sent value) advances a `yield from` or an `await`, and gives the tuple (done, value):
	// the value to yield, or once done the expression's result.
	Delegate

	// MatchSequence (subject, n, starred) gives whether the subject is a sequence of n items, or of at
	// least n if starred.
	MatchSequence
	// MatchFromEnd (subject, n) gives subject[len(subject) - n].
	MatchFromEnd
	// MatchMapping (subject, tuple of keys) gives the tuple of their values, or None.
	MatchMapping
	// MatchRest (subject, tuple of keys) gives the dict that `**rest` binds.
	MatchRest
	// MatchClass (subject, class, count of positional patterns, tuple of keyword names) gives the tuple
	// of the attributes to match, or None.
	MatchClass

	// Awaiter (awaitable) gives the iterator that an `await` delegates to. It raises TypeError.
	Awaiter
	// AsyncIter (iterable) gives the iterator of an `async for`. It raises TypeError.
	AsyncIter
	// AsyncNext (iterator) gives the awaitable of its next item.
	AsyncNext
	// EndsAsyncFor (exception) gives whether it is a StopAsyncIteration.
	EndsAsyncFor
	// AsyncContextMethods (manager) is ContextMethods for `__aenter__` and `__aexit__`.
	AsyncContextMethods

	// StarBegin (exception) gives the state of the `except*` clauses that handle it.
	StarBegin
	// StarMatch (state, class or tuple) takes out what one clause handles, and gives that group, or None.
	StarMatch
	// StarRaised (state, exception, whether the clause has a name) records what a clause's body has raised.
	StarRaised
	// StarEnd (state) gives the exception that goes on after the last clause, or None.
	StarEnd

	// MakeTemplate (parts...) gives a t-string. A part is text, or the tuple (value, expression, conversion or None, spec).
	MakeTemplate
	// FrameLocals (dict, tuple of names, cells...) gives what locals() does. The dict is the same throughout a call.
	FrameLocals
	// LoadName (globals, locals or None, name) reads a name in the code of exec or eval. It raises NameError.
	LoadName
	// DeleteName (namespace, name) deletes one. It raises NameError.
	DeleteName

	// HelperCount is the number of helpers.
	HelperCount
)

var helperNames = [HelperCount]string{
	"list_append", "list_extend", "list_to_tuple", "make_set", "set_add", "set_update", "make_dict",
	"dict_update", "merge_keywords", "call_spread", "format_value", "join_text", "build_class",
	"type_parameter", "generic_base", "type_alias", "import_module", "import_name", "import_all",
	"exception_matches", "context_methods", "exit_with_exception", "delegate", "match_sequence",
	"match_from_end", "match_mapping", "match_rest", "match_class", "awaiter", "async_iter",
	"async_next", "ends_async_for", "async_context_methods", "star_begin", "star_match", "star_raised", "star_end",
	"make_template", "frame_locals", "load_name", "delete_name",
}

// String returns the name under which the run time defines h.
func (h Helper) String() string { return helperNames[h] }

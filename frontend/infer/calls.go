package infer

import (
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// conversions are the builtins whose result has one type.
var conversions = map[string]kind{
	"int": intKind, "len": intKind, "str": strKind, "float": floatKind, "bool": boolKind,
	"list": listKind, "sorted": listKind, "dict": dictKind, "set": setKind, "tuple": tupleKind,
}

func among(name, names string) bool { return slices.Contains(strings.Fields(names), name) }

const characterTests = "isalpha isdigit isalnum isspace isupper islower isdecimal isnumeric"

// methods lists those of the builtin types.
var methods = [kindCount]string{
	intKind:  "bit_length bit_count to_bytes",
	listKind: "append extend insert sort reverse pop remove index count copy clear",
	strKind: characterTests + " lower upper strip lstrip rstrip split rsplit splitlines join replace startswith endswith" +
		" find rfind rindex index count title capitalize swapcase casefold center ljust rjust zfill format encode" +
		" partition rpartition removeprefix removesuffix translate isascii istitle isidentifier expandtabs",
	dictKind:  "get items keys values setdefault update pop popitem copy clear",
	setKind:   "add discard remove union intersection difference symmetric_difference issubset issuperset isdisjoint update pop copy clear",
	floatKind: "is_integer hex",
}

func (w *walker) attribute(e *syntax.Attribute) {
	u := w.useOf(e.Value)
	if u == nil || strings.HasPrefix(e.Attr, "__") {
		return
	}
	builtin := false
	for k, names := range methods {
		if among(e.Attr, names) {
			u.suggest(2*strong, kind(k))
			builtin = true
		}
	}
	u.character = u.character || among(e.Attr, characterTests)
	if !builtin {
		u.attributes = append(u.attributes, e.Attr)
	}
}

func (w *walker) call(e *syntax.Call) {
	w.useOf(e.Func).suggest(4*strong, callableKind)
	if def, skipped := w.callee(e.Func); def != nil {
		w.pass(e, def, skipped)
	} else if method, ok := e.Func.(*syntax.Attribute); ok && len(e.Args) > 0 {
		w.methodCall(method, e.Args)
	} else if len(e.Args) > 0 {
		w.builtinCall(nameOf(e.Func), e.Args)
	}
}

// callee finds a function of this file, and how many of its parameters the call leaves out.
func (w *walker) callee(e syntax.Expr) (def *syntax.FunctionDef, skipped int) {
	if method, ok := e.(*syntax.Attribute); ok && w.isSelf(method.Value) {
		if def = w.method(w.owner, method.Attr); def != nil && def.IsDecorated("staticmethod") {
			return def, 0
		}
		return def, 1
	} else if ok && w.owner != nil && isCallOf(method.Value, "super") && len(w.lineage(w.owner)) > 1 {
		return w.method(w.lineage(w.owner)[1], method.Attr), 1
	}
	if class := w.classNamed(nameOf(e)); class != nil {
		return w.method(class, "__init__"), 1
	}
	return w.functions[nameOf(e)], 0
}

func (w *walker) pass(e *syntax.Call, def *syntax.FunctionDef, skipped int) {
	for at, arg := range e.Args {
		if parameters := positional(def); w.useOf(arg) != nil && at+skipped < len(parameters) {
			link(w.useOf(arg), w.Parameter(def, parameters[at+skipped].Arg))
		}
	}
	for _, keyword := range e.Keywords {
		if u := w.useOf(keyword.Value); u != nil {
			link(u, w.Parameter(def, keyword.Arg))
		}
	}
}

func (w *walker) methodCall(method *syntax.Attribute, args []syntax.Expr) {
	receiver, first := w.useOf(method.Value), w.useOf(args[0])
	switch name := method.Attr; {
	case nameOf(method.Value) == "math":
		first.suggest(likely, intKind)
	case name == "join":
		first.suggest(strong, listKind, strKind)
		first.Item().suggest(strong, strKind)
	case among(name, "append add insert") && w.isField(method.Value):
		w.store(receiver.Item(), args[len(args)-1])
	case among(name, "append add insert remove discard index count"):
		w.resemble(receiver.Item(), args[len(args)-1], likely)
	case among(name, "get setdefault"):
		w.resemble(receiver.Key(), args[0], likely)
	case name == "extend":
		first.suggest(strong, containers...)
	case among(name, "startswith endswith find rfind split replace strip partition"):
		first.suggest(strong, strKind)
	}
}

func (w *walker) builtinCall(name string, args []syntax.Expr) {
	first := w.useOf(args[0])
	switch {
	case name == "isinstance" && len(args) == 2:
		w.tested(first, args[1])
	case name == "ord" && first != nil:
		first.suggest(strong, strKind)
		first.character = true
	case name == "sum":
		first.suggest(strong, listKind)
		first.Item().suggest(strong, intKind)
	case among(name, "len sorted reversed enumerate list set tuple frozenset all any iter Counter deque"),
		among(name, "min max") && len(args) == 1:
		first.suggest(strong, containers...)
	case among(name, "map filter") && len(args) > 1:
		w.useOf(args[1]).suggest(strong, containers...)
	}
	for _, arg := range args {
		switch {
		case name == "zip":
			w.useOf(arg).suggest(strong, containers...)
		case among(name, "range abs chr bin hex oct divmod pow round"):
			w.useOf(arg).suggest(strong, intKind)
		}
	}
}

// tested records the classes that isinstance is asked about.
func (w *walker) tested(u *Use, classes syntax.Expr) {
	if several, ok := classes.(*syntax.Tuple); ok {
		for _, class := range several.Elts {
			w.tested(u, class)
		}
	} else if k, builtin := conversions[nameOf(classes)]; builtin {
		u.suggest(likely, k)
	} else if u != nil && w.classNamed(nameOf(classes)) != nil {
		link(u, &Use{file: w.File, declared: []string{nameOf(classes)}})
	}
}

// resultOf returns the use that a call's result shares with its operand, or nil.
func (w *walker) resultOf(e *syntax.Call) *Use {
	if method, ok := e.Func.(*syntax.Attribute); ok {
		switch {
		case among(method.Attr, "copy lower upper strip"):
			return w.useOf(method.Value)
		case among(method.Attr, "get pop"):
			return w.useOf(method.Value).Item()
		}
	}
	return nil
}

// itemOfCall returns the use of what `enumerate(xs)` and its like yield, or nil.
func (w *walker) itemOfCall(e syntax.Expr) *Use {
	call, ok := e.(*syntax.Call)
	if !ok {
		return nil
	}
	number := &Use{file: w.File, score: [kindCount]int{intKind: strong}}
	if method, ok := call.Func.(*syntax.Attribute); ok {
		u := w.useOf(method.Value)
		return map[string]*Use{"keys": u.Key(), "values": u.Item(), "items": {file: w.File, parts: []*Use{u.Key(), u.Item()}}}[method.Attr]
	}
	var items []*Use
	for _, arg := range call.Args {
		items = append(items, w.useOf(arg).Item())
	}
	switch name := nameOf(call.Func); {
	case len(items) == 0:
	case name == "range":
		return number
	case name == "enumerate":
		return &Use{file: w.File, parts: []*Use{number, items[0]}}
	case name == "zip":
		return &Use{file: w.File, parts: items}
	case among(name, "sorted reversed list set tuple"):
		return items[0]
	}
	return nil
}

// storeResult records that u may hold what a call returns.
func (w *walker) storeResult(u *Use, e *syntax.Call) {
	name := nameOf(e.Func)
	switch def, _ := w.callee(e.Func); {
	case w.classNamed(name) != nil:
		u.declared = append(u.declared, name)
	case def != nil && def.Returns != nil:
		u.declared = append(u.declared, w.annotation(def.Returns))
	case among(name, "list sorted set tuple") && len(e.Args) == 1:
		link(u.Item(), w.useOf(e.Args[0]).Item())
	case among(name, "min max abs"):
		for _, arg := range e.Args {
			w.resemble(u, arg, likely)
		}
	case isForeignClass(w.Text(e.Func)):
		u.declared = append(u.declared, w.Text(e.Func))
	}
}

// isForeignClass reports whether a callee looks like a class that the file imports.
func isForeignClass(callee string) bool {
	last := callee[strings.LastIndex(callee, ".")+1:]
	return among(last, "deque defaultdict bytearray frozenset") || last != "" && 'A' <= last[0] && last[0] <= 'Z'
}

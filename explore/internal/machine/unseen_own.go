package machine

import (
	"slices"
	"strconv"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/lazyregexp"
)

// Trust in a package does not cover the program's own containers and formats, which a made-up operand keeps from being checked.

func (u use) isMadeUp(v object.Value) bool { return unseen.Of(u.m.Context, v) != nil }

// mayMissOwnItem reports whether the instruction asks a container that is not made up for an item that it may lack.
func (u use) mayMissOwnItem() bool {
	switch u.in.Op {
	case ir.GetItem, ir.SetItem, ir.DeleteItem:
		container := u.operand(u.in.A)
		if _, isSlice := u.operand(u.in.B).(*object.Slice); isSlice || !u.isOwnContainer(container) || u.hasFound(u.operand(u.in.B), container) {
			return false
		}
		isTotal := u.in.Op == ir.SetItem || u.in.Op == ir.GetItem && object.Provided(u.m.Context, container.Type(), "__missing__") != nil
		return !isTotal || !container.Type().IsSubclass(object.DictType)
	case ir.Call:
		method, ok := u.operand(u.in.A).(*object.Method)
		if !ok || !u.isOwnContainer(method.Self) {
			return false
		}
		name := object.NativeName(method.Function)
		if name == "pop" && len(u.in.Args) == 1 {
			return !u.hasFound(u.operand(u.in.Args[0]), method.Self)
		}
		return name == "index" || name == "remove"
	}
	return false
}

// membership is a test `key in container` of a made-up key.
type membership struct {
	question  *object.MadeUp
	key       uint64
	container object.Value
	heap      object.Heap // as it was then
}

// hasFound reports whether the path has just seen that a dict has a made-up key, and has not changed the dict since.
func (u use) hasFound(key, container object.Value) bool {
	path, made := &u.m.state.unseen, unseen.Of(u.m.Context, key)
	if path.member == nil || made == nil || made.Key != path.member.key || !container.Type().IsSubclass(object.DictType) || container != path.member.container {
		return false
	}
	if slices.ContainsFunc(u.m.state.Heap.Changed(&path.member.heap), func(o object.Mutable) bool { return o == object.Plain(container) }) {
		return false
	}
	answer := path.answers.Find(path.member.question)
	return answer != nil && answer.Holds
}

func (u use) isOwnContainer(v object.Value) bool {
	if u.isMadeUp(v) || isOpaque(v) {
		return false
	}
	class := v.Type()
	return class.Supplier() == nil && object.Provided(u.m.Context, class, "__len__") != nil
}

// mayMisformat reports whether the instruction is `%` or str.format, with a template that is not seen to fit its arguments.
func (u use) mayMisformat() bool {
	switch u.in.Op {
	case ir.Binary:
		template, ok := u.operand(u.in.A).(*object.Str)
		return ok && ir.Operator(u.in.N) == ir.Modulo && (!template.IsConcrete() || !u.fitsPercent(template.Name(), u.operand(u.in.B)))
	case ir.Call:
		if method, ok := u.operand(u.in.A).(*object.Method); ok && object.NativeName(method.Function) == "format" {
			template, ok := method.Self.(*object.Str)
			return ok && (!template.IsConcrete() || !u.fitsBraces(template.Name(), u.m.getAll(u.f, u.in.Args), u.in.Names))
		}
	}
	return false
}

var (
	percentField = lazyregexp.New(`(?s)%%|%(\([^()]*\))?[-+ #0]*\d*(?:\.\d*)?(.?)`)
	braceField   = lazyregexp.New(`\{\{|\}\}|\{(\w*)((?:\.\w+|\[\w+\])*)(![rsa])?(:[^{}]*)?\}|[{}]`)
	paddingSpec  = lazyregexp.New(`^(:(.?[<>^])?\d*)?$`)
	numberSpec   = lazyregexp.New(`^:(.?[<>^])?[-+ ]?\d*,?(\.\d+)?[efg%]$`)
)

func isInt(v object.Value) bool { return v.Type().IsSubclass(object.IntType) }

func (u use) fitsPercent(template string, given object.Value) bool {
	items, isWhole := []object.Value{given}, u.isMadeUp(given) // which may be any tuple or mapping
	if tuple, ok := given.(*object.Tuple); ok && !isWhole {
		if items, ok = tuple.Listed(); !ok {
			return false
		}
	}
	hasKeys := false
	for _, field := range percentField().FindAllStringSubmatch(template, -1) {
		key, conversion, item := strings.Trim(field[1], "()"), field[2], given
		switch mapping, isDict := given.(*object.Dict); {
		case field[0] == "%%":
			continue
		case conversion == "" || !strings.Contains("diouxXeEfFgGcrsa", conversion):
			return false
		case isWhole:
		case key != "" && isDict:
			item, hasKeys = mapping.Lookup(u.m.Context, key), true
		case key != "" || len(items) == 0:
			return false
		default:
			item, items = items[0], items[1:]
		}
		if item == nil || !u.isMadeUp(item) && !fitsConversion(item, conversion) {
			return false
		}
	}
	return isWhole || hasKeys || len(items) == 0
}

func fitsConversion(v object.Value, conversion string) bool {
	return strings.Contains("rsa", conversion) || !isOpaque(v) && conversion != "c" &&
		(isInt(v) || v.Type() == object.FloatType && strings.Contains("eEfFgG", conversion))
}

func (u use) fitsBraces(template string, args []object.Value, keywords []string) bool {
	positional, next, isNumbered := len(args)-len(keywords), 0, false
	for _, field := range braceField().FindAllStringSubmatch(template, -1) {
		if field[0] == "{{" || field[0] == "}}" {
			continue
		}
		name, path, spec := field[1], field[2], field[4]
		at, err := strconv.Atoi(name)
		switch {
		case name == "":
			at, next = next, next+1
		case err == nil:
			isNumbered = true
		case !slices.Contains(keywords, name):
			return false
		}
		if name != "" && err != nil {
			at = positional + slices.Index(keywords, name)
		} else if len(field[0]) == 1 || at >= positional || isNumbered && next > 0 {
			return false
		}
		if !u.isMadeUp(args[at]) && (path != "" || spec != "" && !fitsSpec(args[at], spec)) {
			return false
		}
	}
	return true
}

func fitsSpec(v object.Value, spec string) bool {
	if isOpaque(v) {
		return false
	}
	isNumber := isInt(v) || v.Type() == object.FloatType
	return (isNumber || v.Type() == object.StrType) && paddingSpec().MatchString(spec) || isNumber && numberSpec().MatchString(spec)
}

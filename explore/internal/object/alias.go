package object

import (
	"slices"
)

// Alias is a subscripted class such as list[int], or with UnionType as its origin a union.
type Alias struct {
	Origin   Value
	Args     []Value
	ofTyping bool // a union that typing.Union or Optional had a part in
}

// Form is a name of `typing` that is no class, such as Optional or List.
type Form struct{ Name string }

// Type implements Value.
func (*Form) Type() *Type { return formType }

// The classes of list[int], of int | None and of typing.List.
var (
	formType  = finalType("SpecialForm")
	AliasType = finalType("GenericAlias")
	UnionType = finalType("UnionType")
)

// Type implements Value.
func (a *Alias) Type() *Type {
	if a.Origin == UnionType {
		return UnionType
	}
	return AliasType
}

// forwardedByAliases are the special names that every kind of alias takes from its class.
var forwardedByAliases = []string{"__name__", "__qualname__"}

// attribute looks in the class that was subscripted, so that Stack[int].of(1) works.
func (a *Alias) attribute(name string) Value {
	if _, ok := a.Origin.(*Type); !ok {
		return NotModelled("the attribute %s of a form of typing", name)
	}
	return Call(intrinsics["get_attribute"], a.Origin, NewStr(name))
}

// newUnion flattens its members, and drops those that repeat.
func newUnion(members []Value, ofTyping bool) Value {
	union := &Alias{Origin: UnionType, ofTyping: ofTyping}
	for _, member := range members {
		parts := []Value{member}
		if inner, ok := member.(*Alias); ok && inner.Origin == UnionType {
			parts, union.ofTyping = inner.Args, union.ofTyping || inner.ofTyping
		} else if member == None {
			parts[0] = NoneType
		}
		for _, part := range parts {
			if !slices.Contains(union.Args, part) {
				union.Args = append(union.Args, part)
			}
		}
	}
	if len(union.Args) == 1 {
		return union.Args[0]
	}
	return union
}

func joinTypes(reflected bool) NativeFunc {
	return func(_ *Context, args []Value) Value {
		switch args[1].(type) {
		case *Type, *Alias, *Form, *Opaque:
		case *Str:
			if _, isClass := args[0].(*Type); isClass {
				return NotImplemented
			}
		default:
			if args[1] != None {
				return NotImplemented
			}
		}
		if reflected {
			return newUnion([]Value{args[1], args[0]}, false)
		}
		return newUnion(args, false)
	}
}

func init() {
	for _, class := range []*Type{TypeType, AliasType, UnionType, formType} {
		class.define(Natives{"__or__(self, other)": joinTypes(false), "__ror__(self, other)": joinTypes(true)})
	}
	for _, class := range []*Type{AliasType, UnionType} {
		class.define(Natives{"@__args__(self)": func(_ *Context, args []Value) Value { return NewTuple(args[0].(*Alias).Args...) }})
	}
	formType.define(Natives{"@_name(self)": func(_ *Context, args []Value) Value { return NewStr(args[0].(*Form).Name) }})
	defineIntrinsicValues(map[string]Value{"GenericAlias": AliasType, "UnionType": UnionType, "SpecialForm": formType})
	defineIntrinsics(Natives{
		"typing_form(name)":    func(_ *Context, args []Value) Value { return &Form{Operand[*Str](args[0]).Name()} },
		"alias_origin(alias)":  func(_ *Context, args []Value) Value { return Operand[*Alias](args[0]).Origin },
		"make_union(*members)": func(_ *Context, members []Value) Value { return newUnion(members, true) },
		"is_of_typing(union)":  func(_ *Context, args []Value) Value { return Bool(Operand[*Alias](args[0]).ofTyping) },
		"make_alias(origin, key)": func(c *Context, args []Value) Value {
			if several, ok := args[1].(*Tuple); ok {
				return &Alias{Origin: args[0], Args: append([]Value{}, several.Items(c)...)} // tuple[()] is not bare
			}
			return &Alias{Origin: args[0], Args: []Value{args[1]}}
		},
	})
}

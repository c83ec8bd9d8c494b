package object

import (
	"slices"
)

// Alias is a subscripted class such as list[int], or with UnionType as its origin a union.
type Alias struct {
	Origin Value
	Args   []Value
}

// The classes of list[int] and of int | None.
var (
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

// newUnion flattens its members, and drops those that repeat.
func newUnion(members []Value) Value {
	union := &Alias{Origin: UnionType}
	for _, member := range members {
		parts := []Value{member}
		if inner, ok := member.(*Alias); ok && inner.Origin == UnionType {
			parts = inner.Args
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
		case *Type, *Alias:
		default:
			if args[1] != None {
				return NotImplemented
			}
		}
		if reflected {
			return newUnion([]Value{args[1], args[0]})
		}
		return newUnion(args)
	}
}

func init() {
	for _, class := range []*Type{TypeType, AliasType, UnionType} {
		class.define(natives{"__or__(self, other)": joinTypes(false), "__ror__(self, other)": joinTypes(true)})
	}
	for _, class := range []*Type{AliasType, UnionType} {
		class.define(natives{"@__args__(self)": func(_ *Context, args []Value) Value { return NewTuple(args[0].(*Alias).Args...) }})
	}
	AliasType.define(natives{"@__origin__(self)": func(_ *Context, args []Value) Value { return args[0].(*Alias).Origin }})
	defineIntrinsicValues(map[string]Value{"GenericAlias": AliasType, "UnionType": UnionType})
	defineIntrinsics(natives{
		"make_union(*members)": func(_ *Context, members []Value) Value { return newUnion(members) },
		"make_alias(origin, key)": func(c *Context, args []Value) Value {
			if several, ok := args[1].(*Tuple); ok {
				return &Alias{args[0], several.Items(c)}
			}
			return &Alias{args[0], args[1:]}
		},
	})
}

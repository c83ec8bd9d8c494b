package object

import "slices"

// Dict is a dict.
type Dict struct{ cell[table] }

type table struct{ keys, values []Value }

func (t table) clone() table { return table{slices.Clone(t.keys), slices.Clone(t.values)} }

// DictType is the class dict.
var DictType = valueType("dict")

// Type implements Value.
func (*Dict) Type() *Type { return DictType }

func (d *Dict) references(c *Context, visit func(Value)) {
	visitAll(slices.Concat(d.read(c).keys, d.read(c).values), visit)
}

func (d *Dict) length(c *Context) Value { return Int(len(d.read(c).keys)) }

func (t *table) find(c *Context, key Value) int {
	if mergeClass(key) == nil && key != None {
		NotModelled("a '%s' as a key", key.Type().Name)
	}
	return slices.IndexFunc(t.keys, func(other Value) bool { return c.Holds(c.alike(key, other, 0)) })
}

func (t *table) put(at int, key, value Value) {
	if at < 0 {
		t.keys, t.values = append(t.keys, key), append(t.values, value)
	} else {
		t.values[at] = value
	}
}

// Lookup returns the value under a string key, or nil.
func (d *Dict) Lookup(c *Context, name string) Value {
	if at := d.read(c).find(c, NewStr(name)); at >= 0 {
		return d.read(c).values[at]
	}
	return nil
}

// attributes returns a copy of a dict of keywords or of a namespace, whose keys must be strings.
func (d *Dict) attributes(c *Context) attributes {
	var named attributes
	for at, key := range d.read(c).keys {
		named.set(attributeName(c, key), d.read(c).values[at])
	}
	return named
}

func (c *Context) dictOfAttributes(named attributes) *Dict {
	content := table{values: slices.Clone(named.values)}
	for _, name := range named.names {
		content.keys = append(content.keys, NewStr(name))
	}
	return &Dict{newCell(c, content)}
}

func init() {
	defineBuiltinTypes(DictType)
	defineIntrinsics(natives{
		"make_dict(*pairs)": func(c *Context, pairs []Value) Value {
			var content table
			for pair := range slices.Chunk(pairs, 2) {
				content.put(content.find(c, pair[0]), pair[0], pair[1])
			}
			return &Dict{newCell(c, content)}
		},
	})
	DictType.define(natives{
		"__len__(self)": lengthOf,
		"__iter__(self)": func(c *Context, args []Value) Value {
			return Iter(c, NewTuple(slices.Clone(args[0].(*Dict).read(c).keys)...))
		},
		"__contains__(self, key)": func(c *Context, args []Value) Value {
			return Bool(args[0].(*Dict).read(c).find(c, args[1]) >= 0)
		},
		"__getitem__(self, key)": func(c *Context, args []Value) Value {
			content := args[0].(*Dict).read(c)
			if at := content.find(c, args[1]); at >= 0 {
				return content.values[at]
			}
			return c.RaiseWith(KeyError, args[1])
		},
		"__setitem__(self, key, value)": func(c *Context, args []Value) Value {
			d := args[0].(*Dict)
			at := d.read(c).find(c, args[1])
			d.write(c, d).put(at, args[1], args[2])
			return None
		},
	})
}

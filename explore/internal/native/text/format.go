package text

import "pinaka-go/explore/internal/object"

func formatStr(c *object.Context, s *object.Str, spec formatSpec) *object.Str {
	spec.require(c, "\x00s", "str")
	if spec.sign != 0 || spec.unsignedZero || spec.alternate || spec.align == '=' || spec.grouping != 0 {
		c.Raise(object.ValueError, "Invalid format specifier '%s' for object of type 'str'", string(spec.source))
	}
	return whenRead(c, s, func(p *points) *object.Str {
		if spec.precision < 0 {
			return spec.pad(c, object.NewStr(""), p.Str)
		}
		return spec.pad(c, object.NewStr(""), p.between(object.Zero, c.Lesser(p.n, object.Int(spec.precision))))
	})
}

// formatted is format(v, spec), or nil if Python code has to run.
func formatted(c *object.Context, v object.Value, spec *object.Str) object.Value {
	if spec.IsConcrete() && len(spec.Runes()) == 0 {
		return orDeferred(plainStr(c, v))
	}
	switch s, isStr := v.(*object.Str); {
	case isStr:
		return formatStr(c, s, parseSpec(c, spec, '<'))
	case !object.IsNumber(v):
		return nil
	case len(specText(c, spec)) == 0:
		return plainStr(c, v)
	case object.IsFloat(v):
		parsed := parseSpec(c, spec, '>')
		if parsed.kind == 0 { // with a type, an int is written as its float is
			c.UsedAsFloat(v)
		}
		return formatFloat(c, v, parsed)
	}
	return formatInt(c, c.AsInt(v), parseSpec(c, spec, '>'))
}

// formatMethod is __format__ of str, int and float. With no specification it is str(instance).
func formatMethod(c *object.Context, args []object.Value) object.Value {
	spec := c.StrArgument(args[1])
	if c.Holds(c.EqualInts(spec.Length(c), object.Zero)) {
		return object.Call(object.StrType, args[0])
	}
	return formatted(c, object.Plain(args[0]), spec)
}

func installFormat(r *object.Registry) {
	for name, spec := range map[string]string{"bin": "#b", "oct": "#o", "hex": "#x"} {
		r.Builtins(object.Natives{name + "(number)": func(c *object.Context, args []object.Value) object.Value {
			return formatInt(c, c.Integer(args[0]), parseSpec(c, object.NewStr(spec), '>'))
		}})
	}
	for _, class := range []*object.Type{object.StrType, object.IntType, object.FloatType} {
		r.Methods(class, object.Natives{"__format__(instance, spec)": formatMethod})
	}
	r.Builtins(object.Natives{"format(value, spec=)": func(c *object.Context, args []object.Value) object.Value {
		if args[1] == nil {
			return formatted(c, args[0], object.NewStr(""))
		}
		return formatted(c, args[0], c.StrArgument(args[1]))
	}})
	r.Intrinsics(object.Natives{
		"join_text(*parts)": func(c *object.Context, args []object.Value) object.Value {
			parts := make([]*object.Str, len(args))
			for i, part := range args {
				parts[i] = object.Operand[*object.Str](object.Plain(part))
			}
			return c.Concat(parts...)
		},
		"format_value(value, conversion, spec)": func(c *object.Context, args []object.Value) object.Value {
			if object.Operand[*object.Str](args[1]).Name() != "" {
				return nil
			}
			return formatted(c, args[0], object.Operand[*object.Str](object.Plain(args[2])))
		},
	})
}

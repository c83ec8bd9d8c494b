package object

func strJoin(c *Context, args []Value) Value {
	s, ok := c.snapshot(args[1])
	if !ok {
		return nil
	}
	items := s.Items(c)
	parts := make([]*Str, len(items))
	for i, item := range items {
		if parts[i], ok = Plain(item).(*Str); !ok {
			return c.Raise(TypeError, "sequence item %d: expected str instance, %s found", i, item.Type().Name)
		}
	}
	return c.joined(args[0].(*Str), parts)
}

func init() { StrType.define(natives{"join(self, iterable)": strJoin}) }

package formats

import "pinaka-go/explore/internal/object"

// regroup reads the text as digits of `from` bits each, and returns count digits of `to` bits. Missing bits are 0.
// It is base64 and hex in both directions.
func regroup(c *object.Context, args []object.Value) object.Value {
	digits, from, to := textOf(c, args[0]), c.Count(args[1]), c.Count(args[2])
	bits := from // of the least group that is whole in both sizes
	for bits%to != 0 {
		bits += from
	}
	reads, writes := object.Int(bits/from), object.Int(bits/to)
	// part is the digit at a fixed place in the group that starts at an index.
	part := func(start object.Value, place int) object.Value {
		sum := object.Zero
		for bit, end := place*to, (place+1)*to; bit < end; {
			stop := min(end, (bit/from+1)*from)
			index := c.Add(start, object.Int(bit/from))
			digit := c.Choose(c.Less(index, digits.n), digits.at(index), object.Zero)
			piece := c.Modulo(c.FloorDiv(digit, object.Int(1)<<((from-stop%from)%from)), object.Int(1)<<(stop-bit))
			sum, bit = c.Add(sum, c.Multiply(piece, object.Int(1)<<(end-stop))), stop
		}
		return sum
	}
	return c.TextOf(args[3], func(i object.Value) object.Value {
		start, place := c.Multiply(c.FloorDiv(i, writes), reads), c.Modulo(i, writes)
		if known, ok := place.(object.Int); ok {
			return part(start, int(known))
		}
		digit := part(start, 0)
		for k := object.Int(1); k < writes; k++ {
			digit = c.Choose(c.EqualInts(place, k), part(start, int(k)), digit)
		}
		return digit
	})
}

func installTranscoding(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"regrouped(digits, from_bits, to_bits, count)": regroup,
		"mapped(text, table)": func(c *object.Context, args []object.Value) object.Value {
			t, table := textOf(c, args[0]), textOf(c, args[1])
			return c.TextOf(t.n, func(i object.Value) object.Value {
				if table.IsConcrete() {
					return lookUp(c, table.Runes(), t.at(i))
				}
				return c.Choose(c.Less(t.at(i), table.n), table.at(t.at(i)), t.at(i))
			})
		},
		"unknown_bytes(count, why)": func(c *object.Context, args []object.Value) object.Value {
			return unknownBytes(c, args[0], nameOf(args[1]))
		},
	})
}

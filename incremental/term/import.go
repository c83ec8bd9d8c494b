package term

// Importer makes the terms of another table in its own. It only reads them, so that table's
// goroutine may go on meanwhile.
type Importer struct {
	table *Table
	done  map[*Term]*Term
}

// Importer returns an Importer into t.
func (t *Table) Importer() *Importer { return &Importer{t, map[*Term]*Term{}} }

// Import returns the term that means the same, or nil if it mentions a symbol that the table has not declared.
func (im *Importer) Import(foreign *Term) *Term {
	own, ok := im.done[foreign]
	if !ok {
		own = im.build(foreign)
		im.done[foreign] = own
	}
	return own
}

func (im *Importer) build(foreign *Term) *Term {
	t, args := im.table, make([]*Term, len(foreign.args))
	for i, arg := range foreign.args {
		if args[i] = im.Import(arg); args[i] == nil {
			return nil
		}
	}
	switch foreign.op {
	case OpConst:
		return t.Const(foreign.Value())
	case OpBound:
		return t.index(int(foreign.num.small))
	case OpFirst:
		return t.node(OpFirst, Int, args...)
	case OpApply:
		if symbol := t.symbols[foreign.symbol.signature()]; symbol != nil {
			return t.Apply(symbol, args...)
		}
		return nil
	default:
		return t.Rebuild(foreign, args)
	}
}

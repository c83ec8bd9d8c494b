package object

import "strings"

// contents pairs what two objects hold. A list and a table keep more than their layout says: the
// items one by one, and the history on which the order of a set depends.
func (p *Pairing) contents(objects pair) {
	name, left, right := objects.name, objects.left, objects.right
	if a, b := p.poisonedIn(p.left, left), p.poisonedIn(p.right, right); a || b {
		p.Require(a && b && left == right)
		return
	}
	switch b := right.(type) {
	case *List:
		if a, ok := left.(*List); p.Require(ok) {
			if content, changed := p.sequences(name, within(p, p.left, a.read), b.read(p.c)); changed {
				b.replace(p.c, content)
			}
		}
	case *Dict:
		if a, ok := left.(*Dict); p.Require(ok && a.linked == b.linked) {
			p.tables(name, within(p, p.left, a.read), b)
		}
	case *Set:
		if a, ok := left.(*Set); p.Require(ok && a.class == b.class) {
			p.tables(name, within(p, p.left, a.read), b)
		}
	default:
		if mutable, ok := right.(Mutable); left == right && (!ok || p.left.sharesVersion(p.right, mutable)) {
			References(p.c, right, func(held Value) { p.same(name, held) })
		} else {
			p.layouts(name, left, right)
		}
	}
}

// layouts pairs two objects part by part.
func (p *Pairing) layouts(name string, left, right Value) {
	a, b := within(p, p.left, func(c *Context) *Layout { return LayoutOf(c, left) }), LayoutOf(p.c, right)
	target, isMutable := right.(Mutable)
	if !p.Require(a != nil && b != nil && left.Type() == right.Type() && a.Tag == b.Tag && (left == right || !isMutable || b.Blank != nil)) {
		return
	}
	joined, changed := make([]Value, len(b.Parts)), false
	for at, part := range b.Parts {
		if joined[at] = part.Value; isMutable && at < len(b.Parts)-b.Fixed {
			joined[at] = p.Values(part.nameIn(name), a.Parts[at].Value, part.Value)
			changed = changed || !Same(joined[at], part.Value)
		} else {
			p.fixed(name, a.Parts[at].Value, part.Value)
		}
	}
	if changed && !p.failed {
		b.Fill(p.c, target, joined)
	}
}

// nameIn returns what a reader would call the part, given the name of the whole.
func (part Part) nameIn(whole string) string {
	switch {
	case strings.Contains(part.Name, Hidden):
		return whole
	case part.Name == "" || part.Name[0] == '.':
		return whole + part.Name
	}
	return part.Name
}

// within reads from either heap.
func within[T any](p *Pairing, heap *Heap, read func(*Context) T) T {
	p.c.Heap = heap
	defer func() { p.c.Heap = p.right }()
	return read(p.c)
}

func (p *Pairing) poisonedIn(heap *Heap, v Value) bool {
	mutable, ok := v.(Mutable)
	return ok && within(p, heap, func(c *Context) bool { return c.Poisoned(mutable) })
}

// sharesVersion reports whether neither heap has written to object since the two parted.
func (h *Heap) sharesVersion(other *Heap, object Mutable) bool {
	a, b := h.versions.find(object.head().id), other.versions.find(object.head().id)
	return a == b || a != nil && b != nil && a.data == b.data
}

func (p *Pairing) tables(name string, a *table, right keyed) {
	b := right.read(p.c)
	p.blind = p.blind || b.open != nil
	p.Require(len(a.entries) == len(b.entries) && a.edits == b.edits && a.history == b.history && a.open == b.open)
	p.fixed(name, a.priorEdits, b.priorEdits)
	for at := 0; !p.failed && at < len(b.entries); at++ {
		x, y := a.entries[at], b.entries[at]
		p.Require(x.digest == y.digest && x.custom == y.custom)
		p.fixed(name, x.value, y.value)
		p.fixed(name, x.form, y.form)
		if Indistinguishable(x.item, y.item) || p.failed {
			continue
		}
		if joined := p.Values(name+"["+Show(p.c, y.value)+"]", x.item, y.item); joined != y.item {
			right.write(p.c, right).entries[at].item = joined
		}
	}
}

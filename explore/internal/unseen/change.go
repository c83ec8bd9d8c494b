package unseen

import (
	"iter"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Change makes up the content of what unseen code is given, since that code may have changed it.
type Change struct {
	Context *object.Context
	By      *object.MadeUp
	// CallsBack says that the code may also call the functions that it is given.
	CallsBack bool
	// IsGiven says that the objects are only passed to that code, which may leave them as they are.
	IsGiven bool
	// MetCode is set once a function or a generator of the program's has been given.
	MetCode bool

	seen map[any]bool
}

// Reach changes a value and all that it holds.
func (ch *Change) Reach(v object.Value) {
	c := ch.Context
	if v == nil || object.MadeUpOf(c, v) != nil || !ch.isNew(v) {
		return
	}
	if mutable, ok := v.(object.Mutable); ok && c.Poisoned(mutable) {
		return
	}
	switch v := v.(type) {
	case *object.Type, *object.Module, *object.Opaque:
	case *object.Function:
		if v.Code.Module.HasUserLines() {
			ch.MetCode = true
			ch.callBack(v)
			return
		}
		for _, cell := range v.Closure { // a library's wrapper may hold a function of the program's
			ch.Reach(cell.(*object.Cell).Get(c))
		}
	case *object.Method:
		if ch.Reach(v.Function); ch.CallsBack {
			ch.Reach(v.Self)
		}
	case *object.Generator:
		ch.MetCode = true
		ch.Replace(v)
	case *object.Instance:
		ch.instance(v)
	default:
		object.References(c, v, ch.Reach)
		input.Held(c, v, ch.Reach)
		ch.Replace(v)
	}
}

func (ch *Change) isNew(key any) bool {
	if ch.seen[key] {
		return false
	}
	if ch.seen == nil {
		ch.seen = map[any]bool{}
	}
	ch.seen[key] = true
	return true
}

// Replace makes up the whole of one container, and leaves its items as they are.
func (ch *Change) Replace(v object.Value) {
	c := ch.Context
	mutable, ok := v.(object.Mutable)
	if ok && !c.Poisoned(mutable) && v.Type() != object.FrozenSetType && !input.IsValue(c, v) {
		c.Poison(mutable, Cut(ch.part("<a changed "+v.Type().Name+">"), ch.By.Text+" may have changed this object"))
	}
}

func (ch *Change) part(text string) *object.MadeUp {
	ch.isNew(new(int))
	return New(ch.By.Module, text, Hash(ch.By.Key, len(ch.seen)), Traits{IsOwn: ch.IsGiven})
}

// instance keeps the class of a user's object, and makes up each of its fields.
func (ch *Change) instance(x *object.Instance) {
	c, fields := ch.Context, object.Attributes(ch.Context, x)
	for _, field := range fields {
		ch.Reach(field.Value)
	}
	ch.Reach(object.Plain(x))
	input.Held(c, x, ch.Reach)
	if input.IsValue(c, x) || x.Type().IsSubclass(object.BaseException) {
		return
	}
	if x.Type().Body() == nil {
		ch.Replace(x)
		return
	}
	if lazy := x.LazyFields(); lazy != nil {
		for _, name := range lazy.Declared() {
			fields = append(fields, object.Part{Name: name})
		}
	}
	for _, field := range fields {
		x.SetField(c, field.Name, ch.part(x.Type().Name+"(...)."+field.Name).Value())
	}
}

// callBack changes what a call of a function may: its cells, and the globals that it names.
func (ch *Change) callBack(f *object.Function) {
	if !ch.CallsBack {
		return
	}
	c, module := ch.Context, f.Code.Module
	storesCell := false
	var scan func(code *ir.Function)
	scan = func(code *ir.Function) {
		for _, in := range code.Code {
			switch {
			case in.Op == ir.StoreCell:
				storesCell = true
			case c.Poisoned(module):
			case in.Op == ir.LoadGlobal:
				ch.Reach(module.Get(c, in.Name))
			case in.Op == ir.StoreGlobal:
				module.Set(c, in.Name, ch.part(in.Name).Value())
			}
		}
		for _, inner := range code.Functions {
			scan(inner)
		}
	}
	scan(f.Code.Function)
	for _, held := range f.Closure {
		cell := held.(*object.Cell)
		if ch.Reach(cell.Get(c)); storesCell {
			cell.Set(c, ch.part("<a changed variable>").Value())
		}
	}
}

// Kept is the latest object that unseen code has been given, and leads to the earlier ones. It is immutable, and nil has none.
type Kept struct {
	module  string
	value   object.Value
	earlier *Kept
}

// Add returns the objects with one more, which a module may keep a reference to.
func (k *Kept) Add(module string, v object.Value) *Kept {
	for known := k; known != nil; known = known.earlier {
		if known.module == module && known.value == v {
			return k
		}
	}
	return &Kept{module, v, k}
}

// Since yields the module and the object of each entry that was added to an earlier list.
func (k *Kept) Since(earlier *Kept) iter.Seq2[string, object.Value] {
	return func(yield func(string, object.Value) bool) {
		for at := k; at != nil && at != earlier && yield(at.module, at.value); {
			at = at.earlier
		}
	}
}

// Reach changes all that the module of a call may have kept. A class stands for its objects in pools, which a proof
// cannot name one by one.
func (k *Kept) Reach(ch *Change) {
	for module, v := range k.Since(nil) {
		if module != ch.By.Module {
			continue
		}
		ch.Reach(v)
		if class, ok := v.(*object.Type); ok {
			for _, member := range input.Members(ch.Context.Heap) {
				if member.Object.Type() == class {
					ch.Reach(member.Object)
				}
			}
		}
	}
}

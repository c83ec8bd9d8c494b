package change

import (
	"strings"
	"unicode"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Most of a library is never used by a given program. A follower finds the part that may be, as a linker
// drops dead code: it reaches an attribute of a module or a class only once some code that it has reached
// mentions that name. A name that is computed escapes it.
type follower struct {
	c *object.Context
	// resume, if set, runs the deferred import that a global stands for.
	resume func(holder *object.Module, name string)
	// modules are those that an import within a function may mean, by the last part of the name.
	modules func(name string) []object.Value

	reached   map[object.Value]bool
	code      map[*ir.Function]*object.Module
	mentioned map[string]bool
	waiting   map[string][]func() // for a name to be mentioned
	queue     []func()
}

func newFollower(c *object.Context) *follower {
	return &follower{
		c: c, reached: map[object.Value]bool{}, code: map[*ir.Function]*object.Module{}, mentioned: map[string]bool{}, waiting: map[string][]func(){},
		modules: func(string) []object.Value { return nil },
	}
}

// FollowNames calls resume for each global that stands for a deferred import, and that a module's code may read.
// Its text counts too, since annotations and contracts may be strings.
func FollowNames(c *object.Context, main Source, text string, resume func(holder *object.Module, name string)) {
	f := newFollower(c)
	f.resume = resume
	uses := map[string]int{}
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		f.mention(word)
		if uses[word]++; uses[word] == 2 { // the first may be the import itself
			f.global(main.Module, word)
		}
	}
	for _, code := range main.Code.Functions {
		f.read(main.Module, code)
	}
	f.finish()
}

func (f *follower) finish() {
	for at := 0; at < len(f.queue); at++ {
		f.queue[at]()
	}
	f.queue = nil
}

func (f *follower) mention(name string) {
	if !f.mentioned[name] {
		f.mentioned[name], f.queue = true, append(f.queue, f.waiting[name]...)
		delete(f.waiting, name)
	}
}

// once acts when a name has been mentioned. The language itself mentions the special ones.
func (f *follower) once(name string, act func()) {
	if f.mentioned[name] || object.IsDunder(name) {
		f.queue = append(f.queue, act)
	} else {
		f.waiting[name] = append(f.waiting[name], act)
	}
}

func (f *follower) global(module *object.Module, name string) {
	if f.c.Poisoned(module) {
		return
	}
	if f.resume != nil && object.DeferredIn(module.Get(f.c, name)) != nil {
		if f.resume(module, name); f.c.Poisoned(module) {
			return
		}
	}
	f.reach(module.Get(f.c, name))
}

func (f *follower) reach(v object.Value) {
	switch v.(type) {
	case nil, object.Int, object.Bool, object.Float, *object.Str:
		return
	}
	if !f.reached[v] && !object.IsImmutable(v) {
		f.reached[v], f.queue = true, append(f.queue, func() { f.open(v) })
	}
}

func (f *follower) open(v object.Value) {
	if f.resume == nil && isStandard(v) {
		return
	}
	switch v := v.(type) {
	case *object.Module:
		for _, part := range object.Attributes(f.c, v) {
			f.once(part.Name, func() { f.global(v, part.Name) })
		}
		return
	case *object.Type:
		for _, base := range v.MRO {
			f.reach(base)
		}
		f.reach(v.Type())
		for _, part := range object.Attributes(f.c, v) {
			f.once(part.Name, func() { f.reach(part.Value) })
		}
		return
	case *object.Function:
		if !v.Code.Module.IsStatic() && (f.resume != nil || v.Code.Module.HasProgramState()) {
			f.read(v.Code.Module, v.Code.Function)
		}
	}
	object.References(f.c, v, f.reach)
}

// read follows the names in some code, and in the functions within it.
func (f *follower) read(module *object.Module, code *ir.Function) {
	if f.code[code] != nil {
		return
	}
	f.code[code] = module
	for pc := range code.Code {
		switch in := &code.Code[pc]; in.Op {
		case ir.LoadGlobal, ir.LoadClassName:
			f.global(module, in.Name)
		case ir.GetAttr, ir.SetAttr, ir.DeleteAttr:
			f.mention(in.Name)
		default:
		}
	}
	for _, constant := range code.Constants {
		const longestName = 60
		if text, ok := constant.(ir.Str); ok && len(text) > 0 && len(text) <= longestName { // as getattr and import take
			f.mention(lastName(string(text)))
			for _, imported := range f.modules(string(text)) {
				f.reach(imported)
			}
		}
	}
	for _, inner := range code.Functions {
		f.read(module, inner)
	}
}

package input_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental"
	"pinaka-go/incremental/term"
)

// host runs one path. At each fork it takes the next of its answers, and false once they run out.
type host struct {
	object.Host
	c       *object.Context
	solver  *incremental.Solver
	path    *incremental.Path
	answers []bool
	forks   int
	notes   []string
}

func newHost(t *testing.T, answers ...bool) *host {
	terms := term.NewTable()
	h := &host{solver: incremental.New(t.Context(), terms, incremental.Options{}), answers: answers}
	t.Cleanup(h.solver.Close)
	h.path, h.c = h.solver.Root(), object.NewContext(h, terms)
	return h
}

func (h *host) Assume(cond *term.Term)            { h.path = h.solver.Extend(h.path, cond) }
func (h *host) Bounds(t *term.Term) term.Interval { return t.Bounds() }
func (h *host) Note(text string)                  { h.notes = append(h.notes, text) }

func (h *host) Implies(cond *term.Term) bool {
	return h.solver.Check(h.path, h.c.Terms.Not(cond)) == incremental.Unsat
}

func (h *host) Decide(cond *term.Term) bool {
	if holds := h.Implies(cond); holds || h.Implies(h.c.Terms.Not(cond)) {
		return holds
	}
	answer := h.forks < len(h.answers) && h.answers[h.forks]
	if h.forks++; !answer {
		cond = h.c.Terms.Not(cond)
	}
	h.Assume(cond)
	return answer
}

func (h *host) equate(v object.Value, n int64) {
	h.Assume(h.c.Terms.Eq(h.c.IntTerm(v), h.c.Terms.Int(n)))
}

// items fixes the length of a sequence, and reads its items.
func (h *host) items(sequence object.Value, length int64) (items []object.Value) {
	view := h.c.ViewOf(sequence)
	h.equate(object.IntOf(view.Len()), length)
	for i := range length {
		items = append(items, view.At(h.c, h.c.Terms.Int(i)))
	}
	return items
}

func (h *host) speller(t *testing.T) *input.Speller {
	model, answer := h.solver.Solve(h.path, time.Minute)
	if answer != incremental.Sat {
		t.Fatalf("the path is %s", answer)
	}
	return input.NewSpeller(h.c, model)
}

func of(origin object.Value, args ...object.Value) object.Value {
	return &object.Alias{Origin: origin, Args: args}
}

func form(name string) object.Value { return &object.Form{Name: name} }

func TestShapesOfAnnotations(t *testing.T) {
	integer, text := object.IntType, object.StrType
	for want, annotation := range map[string]object.Value{
		"int":                         integer,
		"None":                        object.None,
		"list[int]":                   object.ListType,
		"list[list[str]]":             of(object.ListType, of(form("List"), text)),
		"dict[str, float]":            of(object.DictType, text, object.FloatType),
		"frozenset[bytes]":            of(object.FrozenSetType, object.BytesType),
		"tuple[int, str]":             of(object.TupleType, integer, text),
		"tuple[str, ...]":             of(object.TupleType, text, object.Ellipsis),
		"int | None":                  of(object.UnionType, integer, object.None, integer),
		"1 | 'a'":                     of(form("Literal"), object.One, object.NewStr("a")),
		"bool":                        of(form("Annotated"), object.BoolType, object.NewStr("a remark")),
		"list[str] | tuple[str, ...]": of(form("Sequence"), text),
	} {
		if got := (&input.Annotations{Context: newHost(t).c}).Shape(annotation).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestUnmodelledAnnotationCutsOnlyItsUses(t *testing.T) {
	c := newHost(t).c
	shape := input.OrOpaque(func() input.Shape { return (&input.Annotations{Context: c}).Shape(form("Awaitable")) })
	v := input.Make(c, shape, "x")
	defer func() {
		if cut, _ := recover().(object.Cut); cut.Why != "an input of type Awaitable is not modelled" {
			t.Errorf("using the value gave the cut %q", cut.Why)
		}
	}()
	v.Type()
}

func TestSpellsWhatThePathRequires(t *testing.T) {
	h, shape := newHost(t), input.TupleShape(input.StrShape)
	words := h.items(input.Make(h.c, shape, "words"), 2)
	h.items(words[0], 0)
	for i, point := range h.items(words[1], 2) {
		h.equate(point, int64("a\n"[i]))
	}
	if got := h.speller(t).Spell(shape, "words"); got != `('', 'a\n')` {
		t.Errorf("got %s", got)
	}
}

func TestSpellsALongRunAsAProduct(t *testing.T) {
	h, shape := newHost(t), input.ListShape(input.IntShape)
	for i, item := range h.items(input.Make(h.c, shape, "xs"), 13) {
		h.equate(item, int64(i/12))
	}
	if got := h.speller(t).Spell(shape, "xs"); got != "[0] * 12 + [1]" {
		t.Errorf("got %s", got)
	}
}

func TestItemsAreInitializedLazily(t *testing.T) {
	h, shape := newHost(t, true, false), input.ListShape(input.UnionShape(input.NoneShape, input.IntShape))
	list := input.Make(h.c, shape, "xs")
	if h.forks != 0 {
		t.Errorf("making the list forked %d times", h.forks)
	}
	items := h.items(list, 2)
	if again := h.items(list, 2); h.forks != 2 || !slices.Equal(items, again) {
		t.Errorf("two reads of two items forked %d times, and gave %v and %v", h.forks, items, again)
	}
	h.equate(items[1], 7)
	if got := h.speller(t).Spell(shape, "xs"); got != "[None, 7]" {
		t.Errorf("got %s", got)
	}
}

func TestAliasing(t *testing.T) {
	for distinct, want := range map[bool]string{true: "[5], [5]", false: "(shared1 := [5]), shared1"} {
		h, shape := newHost(t, distinct), input.ListShape(input.IntShape)
		a, b := input.Make(h.c, shape, "a"), input.Make(h.c, shape, "b")
		h.equate(h.items(a, 1)[0], 5)
		h.equate(h.items(b, 1)[0], 5)
		speller := h.speller(t)
		if got := speller.Spell(shape, "a") + ", " + speller.Spell(shape, "b"); got != want || (a != b) != distinct {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOverlappingShapesAreAssumedDistinct(t *testing.T) {
	h := newHost(t)
	a := input.Make(h.c, input.ListShape(input.IntShape), "a")
	b := input.Make(h.c, input.ListShape(input.UnionShape(input.IntShape, input.NoneShape)), "b")
	if a == b || len(h.notes) != 1 || !strings.Contains(h.notes[0], "never the same object") {
		t.Errorf("same object: %t, notes: %q", a == b, h.notes)
	}
}

func TestAnUntouchedInputIsShownByName(t *testing.T) {
	h := newHost(t)
	grid := input.Make(h.c, input.TupleShape(input.ListShape(input.IntShape)), "grid")
	if got := object.Show(h.c, object.NewTuple(grid, h.items(grid, 2)[0])); got != "(grid, grid[0])" {
		t.Errorf("got %s", got)
	}
}

func TestDefaultWidensOnlyAShapeThatLacksIt(t *testing.T) {
	c := newHost(t).c
	for value, want := range map[object.Value]string{object.One: "int", object.None: "None | int"} {
		if got := input.WithDefault(c, input.IntShape, value, "default").String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSamplesAreOfTheShape(t *testing.T) {
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 200 {
		seen[input.SetShape(object.SetType, input.BoolShape).Sample(random, 3)] = true
	}
	for _, text := range []string{"set()", "{False}", "{True}", "{False, True}", "{True, False}"} {
		if !seen[text] || len(seen) != 5 {
			t.Fatalf("got %v", seen)
		}
	}
}

package fuzz

import (
	"math/big"
	"regexp/syntax"
	"strings"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/lazyregexp"
)

// words is the fuzzer's dictionary.
type words struct {
	// The strings of the entry point itself, of the code that it has run, and of examples.
	own, met, shown vocabulary
	patterns        []*syntax.Regexp
	numbers         []*big.Float

	knownPatterns map[*object.Str]bool
	knownNumbers  map[float64]bool
	novelties     int // the edges that have been taken
}

type vocabulary struct {
	all   [][]rune
	known map[string]bool
}

func (v *vocabulary) add(word []rune) {
	const most, longest = 2000, 120
	if v.known == nil {
		v.known = map[string]bool{}
	}
	if len(word) <= longest && len(v.all) < most && !v.known[string(word)] {
		v.known[string(word)], v.all = true, append(v.all, word)
	}
}

func (f *Fuzzer) someWord() []rune {
	for range 4 {
		if f.oneIn(4) && len(f.patterns) > 0 {
			return f.matching(pick(f, f.patterns), nil)
		}
		if source := pick(f, []*vocabulary{&f.own, &f.met, &f.shown, &f.shown}); len(source.all) > 0 {
			return pick(f, source.all)
		}
	}
	return entry.Awkward(f.random)
}

func (f *Fuzzer) addNumber(number *big.Float) {
	if number == nil {
		return
	}
	if f.knownNumbers == nil {
		f.knownNumbers = map[float64]bool{}
	}
	if nearest, _ := number.Float64(); !f.knownNumbers[nearest] {
		f.knownNumbers[nearest], f.numbers = true, append(f.numbers, number)
	}
}

func (f *Fuzzer) vocabularyOf(code *object.Code) *vocabulary {
	if f.isOwn(code) {
		return &f.own
	}
	return &f.met
}

// noteCode takes the constants of a function that has begun to run, those of the globals that it names, and what its docstring quotes.
func (f *Fuzzer) noteCode(code *object.Code) {
	if code.Kind == ir.ModuleBody && !f.isOwn(code) || code.Kind == ir.ClassBody || code.Module.IsStandard() {
		return
	}
	to := f.vocabularyOf(code)
	for _, v := range code.Values {
		f.noteValue(to, v, 2)
	}
	for _, in := range code.Code {
		if in.Op == ir.LoadGlobal {
			f.noteValue(to, code.Module.Get(f.program.Machine.Context, in.Name), 2)
		}
	}
	f.noteQuotations(string(code.Doc))
}

// noteValue takes a string or a number, or some of those in a container.
func (f *Fuzzer) noteValue(to *vocabulary, v object.Value, depth int) {
	const mostItems = 24
	c := f.program.Machine.Context
	if mutable, ok := v.(object.Mutable); depth < 0 || ok && c.Poisoned(mutable) {
		return
	}
	var items []object.Value
	switch v := v.(type) {
	case object.Int:
		f.addNumber(numberOf(int64(v)))
	case object.Float:
		f.addNumber(numberOf(float64(v)))
	case *object.BigInt:
		n, _ := object.NumOf(v)
		f.addNumber(numberOf(n.Big()))
	case *object.Str:
		if v.IsConcrete() {
			to.add(v.Runes())
		}
	case *object.Tuple, *object.List:
		items, _ = c.SequenceIn(v).Listed()
	default:
		for key, item := range object.ListedEntries(c, v) {
			if items = append(items, key, item); len(items) >= mostItems {
				break
			}
		}
	}
	for _, item := range items[:min(len(items), mostItems)] {
		f.noteValue(to, item, depth-1)
	}
}

// noteComparison takes the operands of the comparison on which a frame is about to branch, as far as it still holds them.
func (f *Fuzzer) noteComparison(frame *machine.Frame) {
	if frame.PC == 0 || frame.Instr().Op != ir.Branch {
		return
	}
	if in := &frame.Code.Code[frame.PC-1]; in.Op == ir.Compare {
		for _, r := range []ir.Reg{in.A, in.B} {
			if r.IsConstant() {
				f.noteValue(f.vocabularyOf(frame.Code), frame.Code.Values[^r], 1)
			} else {
				f.noteValue(f.vocabularyOf(frame.Code), frame.Regs[r], 1)
			}
		}
	}
}

// notePattern takes the regular expression whose method is being called.
func (f *Fuzzer) notePattern(s *machine.State) {
	const most = 64
	if !s.Frame.Code.Module.IsPrelude() || s.Frame.Code.Module.Name != "re" || len(s.Frame.Regs) == 0 || len(f.knownPatterns) >= most {
		return
	}
	c := f.program.Machine.Context
	self, ok := s.Frame.Regs[0].(*object.Instance)
	if !ok || c.Poisoned(self) {
		return
	}
	text, isText := self.Field(c, "pattern").(*object.Str)
	flags, hasFlags := self.Field(c, "flags").(object.Int)
	if !isText || !hasFlags || !text.IsConcrete() || f.knownPatterns[text] {
		return
	}
	if f.knownPatterns == nil {
		f.knownPatterns = map[*object.Str]bool{}
	}
	const verbose = 64
	if f.knownPatterns[text] = true; len(text.Runes()) > 0 {
		if pattern := parsePattern(string(text.Runes()), flags&verbose != 0); pattern != nil {
			f.patterns = append(f.patterns, pattern)
		}
	}
}

var quotation = lazyregexp.New("\"[^\"\n]{1,80}\"|'[^'\n]{1,80}'|``[^`\n]{1,80}``")

func (f *Fuzzer) noteQuotations(prose string) {
	for _, quoted := range quotation().FindAllString(prose, -1) {
		f.shown.add([]rune(strings.Trim(quoted, quoted[:1])))
	}
}

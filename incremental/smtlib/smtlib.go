// Package smtlib writes conjunctions of terms as standard SMT-LIB 2.6. It is not API.
//
// A script says what the terms mean, not how package incremental decides them, so that another
// solver is an independent check. A First is a function of the indices around it, defined by a
// quantified axiom. Only an external function loses its meaning, and the script says so.
package smtlib

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"pinaka-go/incremental/term"
)

// inlineSize is the size up to which a term is written out at each use.
const inlineSize = 12

// Script returns commands that echo the title and check the conjunction of conds.
// Scripts can be joined into one file with "(reset)" between them.
func Script(terms *term.Table, title string, conds []*term.Term) string {
	w := writer{
		terms: terms, uses: map[*term.Term]int{}, written: map[*term.Term]written{},
		symbols: map[*term.Symbol]string{}, taken: map[string]bool{},
	}
	term.Walk(func(t *term.Term) bool {
		for _, arg := range t.Args() {
			w.uses[arg]++
		}
		return true
	}, conds...)
	w.line("(set-logic ALL)")
	w.line(`(echo "%s")`, escape(title))
	for _, cond := range conds {
		w.line("(assert %s)", w.write(cond).text)
	}
	w.line("(check-sat)")
	return w.out.String()
}

type writer struct {
	terms   *term.Table
	out     strings.Builder
	uses    map[*term.Term]int
	written map[*term.Term]written
	symbols map[*term.Symbol]string
	taken   map[string]bool // the names of symbols and of helpers so far
	names   int
}

// written is a term's text, with the indices of enclosing Firsts that it mentions.
type written struct {
	text    string
	indices []string
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.out, format+"\n", args...) }

func (w *writer) newName(prefix string) string {
	w.names++
	return prefix + strconv.Itoa(w.names)
}

// escape leaves only printable ASCII that is inert in a string, a quoted symbol and a comment.
func escape(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r < ' ' || r > '~' || strings.ContainsRune(`|\"`, r) {
			fmt.Fprintf(&out, "{U+%04X}", r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func call(function string, args ...string) string {
	if len(args) == 0 {
		return function
	}
	return "(" + function + " " + strings.Join(args, " ") + ")"
}

func parameters(indices []string) string {
	declared := make([]string, len(indices))
	for i, index := range indices {
		declared[i] = "(" + index + " Int)"
	}
	return "(" + strings.Join(declared, " ") + ")"
}

func sortName(s term.Sort) string {
	return map[term.Sort]string{term.Bool: "Bool", term.Int: "Int", term.Float: "Float64"}[s]
}

// state asserts a formula for all values of the indices, which are never negative.
func (w *writer) state(formula string, indices []string) {
	if len(indices) > 0 {
		var premises []string
		for _, index := range indices {
			premises = append(premises, call("<=", "0", index))
		}
		formula = call("forall", parameters(indices), call("=>", append(premises, formula)...))
	}
	w.line("(assert %s)", formula)
}

// write returns t's text, having written the declarations that it needs.
func (w *writer) write(t *term.Term) written {
	if known, ok := w.written[t]; ok {
		return known
	}
	var result written
	var args []string
	for _, arg := range t.Args() {
		operand := w.write(arg)
		args, result.indices = append(args, operand.text), append(result.indices, operand.indices...)
	}
	slices.Sort(result.indices)
	result.indices = slices.Compact(result.indices)
	switch t.Op() {
	case term.OpBound:
		result.text = w.newName("i")
		result.indices = []string{result.text}
	case term.OpFirst:
		result = w.first(t, args, result.indices)
	case term.OpApply:
		result.text = call(w.symbol(t.Symbol(), t.Args()), args...)
		w.written[t] = result
		w.constrain(t, result)
	default:
		result.text = w.operation(t, args)
	}
	if t.Size() > inlineSize && w.uses[t] > 1 {
		name := w.newName("t")
		w.line("(define-fun %s %s %s %s)", name, parameters(result.indices), sortName(t.Sort()), result.text)
		result.text = call(name, result.indices...)
	}
	w.written[t] = result
	return result
}

func (w *writer) first(t *term.Term, args, mentioned []string) written {
	n, index, predicate := args[0], args[1], args[2]
	outer := slices.DeleteFunc(mentioned, func(name string) bool {
		return name == index && !slices.Contains(w.written[t.Args()[0]].indices, name)
	})
	name := w.newName("first")
	result := call(name, outer...)
	w.line("(declare-fun %s (%s) Int)", name, strings.TrimSpace(strings.Repeat("Int ", len(outer))))
	w.state(fmt.Sprintf("(let ((n %[1]s) (r %[2]s)) (and (<= 0 r) (or (= r 0) (<= r n)) (=> (< r n) (let ((%[3]s r)) %[4]s)) "+
		"(forall ((%[3]s Int)) (=> (<= 0 %[3]s) (< %[3]s r) (not %[4]s)))))", n, result, index, predicate), outer)
	return written{result, outer}
}

// symbol declares s on first use. The dollar keeps a user's name apart from SMT-LIB's and from ours.
func (w *writer) symbol(s *term.Symbol, args []*term.Term) string {
	if name, ok := w.symbols[s]; ok {
		return name
	}
	name := "|$" + escape(s.Name) + "|"
	for w.taken[name] {
		name = strings.TrimSuffix(name, "|") + "'|"
	}
	w.symbols[s], w.taken[name] = name, true
	domain := make([]string, len(args))
	for i, arg := range args {
		domain[i] = sortName(arg.Sort())
	}
	if s.Eval != nil {
		w.line("; %s is only partly described: unsat can be trusted, and sat cannot.", name)
	}
	w.line("(declare-fun %s (%s) %s)", name, strings.Join(domain, " "), sortName(s.Sort))
	return name
}

// constrain asserts the range and the facts of an application.
func (w *writer) constrain(app *term.Term, at written) {
	s := app.Symbol()
	if lo, ok := s.Range.Min(); ok {
		w.state(call("<=", number(lo), at.text), at.indices)
	}
	if hi, ok := s.Range.Max(); ok {
		w.state(call("<=", at.text, number(hi)), at.indices)
	}
	if s.Facts != nil && !app.IsOpen() {
		if fact := s.Facts(w.terms, app); fact != nil {
			w.state(w.write(fact).text, nil)
		}
	}
}

func number(n term.Num) string {
	if n.Sign() < 0 {
		return call("-", n.Neg().String())
	}
	return n.String()
}

func constant(v term.Value) string {
	switch v.Sort() {
	case term.Bool:
		return strconv.FormatBool(v.Bool())
	case term.Float:
		bits := math.Float64bits(v.Float())
		return fmt.Sprintf("(fp #b%b #b%011b #x%013x)", bits>>63, bits>>52&0x7FF, bits&(1<<52-1))
	default:
		return number(v.Num())
	}
}

func sum(t *term.Term, parts []string) string {
	for i, coef := range t.Coefs() {
		if !coef.Is(1) {
			parts[i] = call("*", number(coef), parts[i])
		}
	}
	if !t.Offset().Is(0) {
		parts = append(parts, number(t.Offset()))
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return call("+", parts...)
}

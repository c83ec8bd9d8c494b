package entry

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
)

// callForm is one way to write a call of the old version of a function.
type callForm struct {
	positional int   // how many parameters are given by position; the others are given by name
	omitted    []int // those that are left to their defaults
}

// mostOmitted bounds the defaults whose every subset is left out in some form.
const mostOmitted = 5

// callForms lists the ways to call p that the changed version may bind differently from each other,
// starting with the one that gives everything, by position. They stand for all if complete.
func (p *Program) callForms(changed *Program) (forms []callForm, complete bool) {
	signature := p.Code.Signature
	var omissible []int
	for at := range signature.Positional + signature.KeywordOnly {
		if p.Parameters[at].Shape != nil && p.function.Default(at) != nil && !p.keepsDefault(changed, at) {
			omissible = append(omissible, at)
		}
	}
	complete = len(omissible) <= mostOmitted
	omissible = omissible[max(0, len(omissible)-mostOmitted):]
	for subset := range 1 << len(omissible) {
		form := callForm{positional: signature.Positional}
		for bit, at := range omissible {
			if subset>>bit&1 != 0 {
				form.omitted, form.positional = append(form.omitted, at), min(form.positional, at)
			}
		}
		if p.leavesGap(form) {
			continue
		}
		forms = append(forms, form)
		for form.positional--; form.positional >= p.firstByName(); form.positional-- {
			if p.counterpart(changed, form.positional) < 0 {
				forms = append(forms, form)
			}
		}
	}
	return forms, complete
}

// leavesGap reports whether the form gives a positional-only argument after one that it omits.
func (p *Program) leavesGap(form callForm) bool {
	for at := form.positional; at < p.Code.Signature.PositionalOnly; at++ {
		if !slices.Contains(form.omitted, at) {
			return true
		}
	}
	return false
}

// firstByName returns the first parameter that callers may give by name. They never do that for
// self, nor where Python itself makes the call, as for an operator or a property.
func (p *Program) firstByName() int {
	name, signature := p.def.Name, p.Code.Signature
	special := object.IsDunder(name) && !slices.Contains([]string{"__init__", "__new__", "__call__"}, name)
	switch {
	case p.owner != nil && (special || p.Function != p.Code.QualifiedName):
		return signature.Positional
	case p.implicit || p.takesInstance() || p.owner != nil && name == "__new__":
		return max(1, signature.PositionalOnly)
	}
	return signature.PositionalOnly
}

// implicits counts the parameters that the call supplies itself.
func (p *Program) implicits() int {
	if p.implicit {
		return 1
	}
	return 0
}

// counterpart returns the parameter of the changed version that gets this one's argument however
// that is given, or -1.
func (p *Program) counterpart(changed *Program, at int) int {
	theirs := changed.Code.Signature
	byName := slices.Index(changed.Code.Variables[theirs.PositionalOnly:theirs.Positional+theirs.KeywordOnly], p.Code.Variables[at])
	if byName >= 0 {
		byName += theirs.PositionalOnly
	}
	if at >= p.Code.Signature.Positional {
		return byName
	}
	if place := at - p.implicits() + changed.implicits(); place < theirs.Positional && (place == byName || at < p.firstByName()) {
		return place
	}
	return -1
}

// keepsDefault reports whether leaving an argument out is, in both versions, like giving one and the same input.
func (p *Program) keepsDefault(changed *Program, at int) bool {
	theirs := p.counterpart(changed, at)
	if theirs < 0 {
		return false
	}
	a, b := p.function.Default(at), changed.function.Default(theirs)
	switch a.(type) {
	case object.Int, object.Bool, object.Float, *object.Str, *object.Singleton:
		return object.Indistinguishable(a, b)
	}
	return false
}

// takesSameCalls reports whether the changed version has the same parameters, in the same places.
func (p *Program) takesSameCalls(changed *Program) bool {
	ours, theirs := p.Code.Signature, changed.Code.Signature
	for at := p.implicits(); at < ours.Positional+ours.KeywordOnly; at++ {
		if p.counterpart(changed, at) < 0 {
			return false
		}
	}
	return ours.Count()-p.implicits() == theirs.Count()-changed.implicits() && ours.KeywordOnly == theirs.KeywordOnly &&
		ours.VarArgs == theirs.VarArgs && ours.VarKeywords == theirs.VarKeywords
}

// fixedIn returns the value of a parameter for which the form has no argument, or nil.
func (p *Program) fixedIn(form callForm, at int) object.Value {
	signature := p.Code.Signature
	switch {
	case slices.Contains(form.omitted, at):
		return p.function.Default(at)
	case signature.VarArgs && at == signature.Positional+signature.KeywordOnly && form.positional < signature.Positional:
		return object.NewTuple()
	case p.Parameters[at].Shape == nil:
		return p.Parameters[at].Fixed
	}
	return nil
}

// arguments writes the form's arguments, given the text of each input that it has.
func (p *Program) arguments(form callForm, texts []string) (positional, keywords []string) {
	signature := p.Code.Signature
	for at, parameter := range p.Parameters {
		if parameter.Shape == nil {
			continue
		}
		text := texts[0]
		switch texts = texts[1:]; {
		case signature.VarKeywords && at == signature.Count()-1:
			keywords = appendStarred(keywords, "**", text)
		case at >= signature.Positional+signature.KeywordOnly:
			positional = appendStarred(positional, "*", text)
		case at < form.positional:
			positional = append(positional, text)
		default:
			keywords = append(keywords, parameter.Name+"="+text)
		}
	}
	return positional, keywords
}

// binder writes a function of the changed version's defaults and of its inputs, which are p's. It
// gives the values of that version's parameters, or raises the TypeError that the call would.
func (p *Program) binder(form callForm, changed *Program) string {
	ours, theirs := p.Code.Signature, changed.Code.Signature
	named := theirs.Positional + theirs.KeywordOnly
	var inputs []string
	for at := range p.Varying() {
		inputs = append(inputs, fmt.Sprintf("__inputs__[%d]", at+changed.implicits()))
	}
	// Starred arguments of unknown length are passed on whole where no other parameter can take from them.
	rest, more := "__rest__", "__more__"
	last := len(inputs) - 1
	if ours.VarKeywords {
		if theirs.VarKeywords && p.takesSameCalls(changed) {
			more, inputs[last] = inputs[last], "{}"
		}
		last--
	}
	if ours.VarArgs && theirs.VarArgs && form.positional == ours.Positional && ours.Positional-p.implicits() == theirs.Positional-changed.implicits() {
		rest, inputs[last] = inputs[last], "()"
	}
	var parameters []string
	for at, name := range changed.Code.Variables[:named] {
		if changed.function.Default(at) != nil {
			name += fmt.Sprintf("=__defaults__[%d]", at)
		}
		parameters = append(parameters, name)
	}
	results := slices.Clone(changed.Code.Variables[:named])
	if theirs.VarArgs {
		parameters, results = slices.Insert(parameters, theirs.Positional, "*__rest__"), append(results, rest)
	} else if theirs.KeywordOnly > 0 {
		parameters = slices.Insert(parameters, theirs.Positional, "*")
	}
	if theirs.PositionalOnly > 0 {
		parameters = slices.Insert(parameters, theirs.PositionalOnly, "/")
	}
	if theirs.VarKeywords {
		parameters, results = append(parameters, "**__more__"), append(results, more)
	}
	positional, keywords := p.arguments(form, inputs)
	if changed.implicit {
		positional = slices.Insert(positional, 0, "__inputs__[0]")
	}
	return fmt.Sprintf("lambda __defaults__, __inputs__: (lambda %s: (%s))(%s)",
		strings.Join(parameters, ", "), strings.Join(append(results, ""), ", "), strings.Join(append(positional, keywords...), ", "))
}

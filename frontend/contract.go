package frontend

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/scope"
	"pinaka-go/frontend/syntax"
)

// contractReader reads the contract in the decorators and the docstring of one function.
type contractReader struct {
	*Module
	of       *ir.Function
	scope    *scope.Scope
	contract ir.Contract

	raisesLine   int32 // of the first `raises:`, or 0
	raised       []string
	raisesUnread bool
}

func (m *Module) readContracts(defs []*syntax.FunctionDef) {
	var imported map[string]string
	if strings.Contains(m.Text, "icontract") || strings.Contains(m.Text, "deal") {
		imported = importedNames(m.Syntax)
	}
	for _, def := range defs {
		r := &contractReader{Module: m, of: m.functions[def], scope: m.scopes.Of(def, scope.Function)}
		r.decorators(def, imported)
		if literal := scope.Docstring(def.Body); literal != nil {
			for _, s := range sections(docLines(literal)) {
				r.section(s)
			}
		}
		r.finish()
	}
	slices.SortStableFunc(m.Warnings, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
}

func (r *contractReader) warn(line int32, format string, args ...any) {
	r.Warnings = append(r.Warnings, Warning{int(line), fmt.Sprintf(format, args...)})
}

// giveUp keeps the function from being run, as without a clause its verdict might be wrong.
func (r *contractReader) giveUp(line int32, what string, cause error) {
	r.warn(line, "%s cannot be read: %v", what, cause)
	r.contract.Unreadable = fmt.Sprintf("the contract at line %d cannot be read: %v", line, cause)
}

// closureError refuses a clause that names a variable of an enclosing function, since clauses see only globals.
type closureError string

func (name closureError) Error() string {
	return "it uses " + string(name) + ", a variable of an enclosing function"
}

// compile also returns the globals that the clause reads.
func (r *contractReader) compile(text string, line int32, params []string) (ir.Clause, []string, error) {
	clause, globals, err := compileClause(r.of, text, line, params)
	if at := slices.IndexFunc(globals, r.scope.IsEnclosed); at >= 0 {
		err = closureError(globals[at])
	}
	return clause, globals, err
}

func (r *contractReader) section(s section) {
	switch intended := intendedKeyword(s.keyword); {
	case intended != s.keyword:
		r.misspelt(s, intended)
	case s.keyword == "raises":
		r.raises(s)
	case s.keyword == "pre":
		r.contract.Pre = append(r.contract.Pre, r.conditions(s)...)
	default:
		r.contract.Post = append(r.contract.Post, r.conditions(s)...)
	}
}

func (r *contractReader) misspelt(s section, intended string) {
	if len(s.items) == 0 {
		return
	}
	if intended == "raises" && r.classNames(s.items[0].text) == nil {
		if s.keyword == "Raises" {
			r.warn(s.line, "`Raises:` is read as prose; a contract says `raises:` and lists exception classes")
		}
		return
	}
	if _, err := r.condition(intended, s.items[0]); err == nil || intended == "raises" {
		r.warn(s.line, "`%s:` is ignored; did you mean `%s:`?", s.keyword, intended)
	}
}

func (r *contractReader) conditions(s section) []ir.Clause {
	var clauses []ir.Clause
	for _, item := range s.items {
		clause, err := r.condition(s.keyword, item)
		if err == nil {
			clauses = append(clauses, clause)
			continue
		}
		text, reason := s.keyword+": "+item.text, err.Error()
		if _, ok := errors.AsType[closureError](err); ok {
			r.giveUp(item.number, "`"+text+"`", err)
			continue
		}
		if refusal, ok := errors.AsType[*Error](err); ok {
			reason = "it is not a Python expression (" + refusal.Message + ")"
		}
		r.contract.Unread = append(r.contract.Unread, text)
		r.warn(item.number, "`%s` is ignored: %s", text, reason)
	}
	return clauses
}

func (r *contractReader) condition(keyword string, item docLine) (ir.Clause, error) {
	params := parameters(r.of)
	if keyword == "post" {
		params = slices.Concat(params, resultNames)
	}
	clause, globals, err := r.compile(item.text, item.number, params)
	if err != nil || !isWords(item.text) || r.scopes.ImportsAll {
		return clause, err
	}
	// Prose such as "n is positive" happens to parse.
	for _, name := range globals {
		if !r.scopes.Module.Binds(name) {
			return clause, fmt.Errorf("it reads as prose, since the module does not define %s", name)
		}
	}
	return clause, nil
}

func (r *contractReader) raises(s section) {
	r.raisesLine = cmp.Or(r.raisesLine, s.line)
	for _, item := range s.items {
		names := r.classNames(item.text)
		if names == nil {
			r.raisesUnread = true
			r.warn(item.number, "`raises: %s` is ignored: it is not a list of exception classes", item.text)
		}
		r.raised = append(r.raised, names...)
	}
}

// classNames returns the names in a list of exception classes, or nil if text is anything else.
func (r *contractReader) classNames(text string) []string {
	e, err := syntax.ParseExpr(r.File, text)
	if err != nil {
		return nil
	}
	items := []syntax.Expr{e}
	if tuple, ok := e.(*syntax.Tuple); ok {
		items = tuple.Elts
	}
	names := []string{}
	for _, item := range items {
		name := dottedName(item)
		first, _, _ := strings.Cut(name, ".")
		if name == "" || !r.scopes.Module.Binds(first) && !looksLikeException(name) {
			return nil
		}
		names = append(names, name)
	}
	return names
}

// looksLikeException reports whether a name ends as those of the builtin exceptions do.
func looksLikeException(name string) bool {
	endings := []string{"Error", "Exception", "Warning", "Iteration", "Exit", "Interrupt", "Group"}
	return slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func (r *contractReader) finish() {
	// Part of a list would turn the exceptions in the rest of it into failures.
	if r.raisesLine != 0 && !r.raisesUnread {
		text := strings.Join(r.raised, ", ")
		tuple := "(" + text + strings.Repeat(",", min(len(r.raised), 1)) + ")"
		if clause, _, err := r.compile(tuple, r.raisesLine, nil); err != nil {
			r.giveUp(r.raisesLine, "`raises: "+text+"`", err)
		} else {
			clause.Text = text
			r.contract.Raises = &clause
		}
	}
	if c := r.contract; len(c.Pre)+len(c.Post)+len(c.Unread) > 0 || c.Raises != nil || c.Unreadable != "" {
		r.of.Contract = &c
	}
}

// LeadingAsserts returns the conditions of the asserts with which a function begins, as preconditions.
func (m *Module) LeadingAsserts(entry Entry) []ir.Clause {
	body := entry.Def.Body
	if entry.Code.Doc != nil {
		body = body[1:]
	}
	var clauses []ir.Clause
	for _, s := range body {
		assert, ok := s.(*syntax.Assert)
		if !ok {
			break
		}
		clause, _, err := compileClause(entry.Code, "("+m.source(assert.Test)+")", assert.Line, parameters(entry.Code))
		if err != nil {
			break
		}
		clauses = append(clauses, clause)
	}
	return clauses
}

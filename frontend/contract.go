package frontend

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/frontend/internal/scope"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// contractReader reads the contract in the docstring of one function.
type contractReader struct {
	*Module
	of       *ir.Function
	scope    *scope.Scope
	contract ir.Contract

	raisesLine   int32 // of the first `raises:`, or 0
	raised       []string
	raisesUnread bool

	changesLine int32 // of the first `post[...]:`, or 0
	mayChange   []string
}

func (m *Module) readContracts(defs []*syntax.FunctionDef) {
	m.readInvariants(m.Code, m.Syntax.Body, nil)
	for node, code := range m.functions {
		if class, ok := node.(*syntax.ClassDef); ok {
			m.readInvariants(code, class.Body, []string{"self"})
		}
	}
	for _, def := range defs {
		r := &contractReader{Module: m, of: m.functions[def], scope: m.scopes.Of(def, scope.Function)}
		lines := bySetting(m.docLines(def.Body))
		for _, s := range sections(lines[onItsOwn]) {
			r.section(s)
		}
		r.refuseAmbiguous(sections(lines[inSection]), "pre", "post")
		r.refuseAmbiguous(sections(lines[inExample]), "post")
		r.finish()
	}
	slices.SortStableFunc(m.Warnings, func(a, b Warning) int { return cmp.Compare(a.Line, b.Line) })
}

// readInvariants reads the `inv:` lines in the docstring of a class or a module. One that is not
// understood, or that may be prose, becomes a clause that cuts the path.
func (m *Module) readInvariants(of *ir.Function, body []syntax.Stmt, params []string) {
	lines := bySetting(m.docLines(body))
	own := sections(lines[onItsOwn])
	isProse := func(s section) bool { return !m.speaksOf(s, []string{"self"}) }
	// The clause is compiled as if in a method, so that private names are mangled.
	within := &ir.Function{File: of.File, QualifiedName: of.QualifiedName + ".inv"}
	if of.Kind == ir.ModuleBody {
		within.QualifiedName = "inv"
	}
	var clauses []ir.Clause
	for at, s := range slices.Concat(own, slices.DeleteFunc(sections(lines[inSection]), isProse)) {
		if s.keyword != "inv" {
			continue
		}
		for _, item := range s.items {
			clause, err := m.compileInvariant(within, item, params)
			if err == nil && at >= len(own) {
				err = errors.New("it may be part of the section above it")
			}
			if err != nil {
				m.Warnings = append(m.Warnings, Warning{int(item.number), fmt.Sprintf("`inv: %s` cannot be read: %v", item.text, err)})
				source := fmt.Sprintf("__unreadable__(%q)", fmt.Sprintf("the invariant at line %d, which cannot be read,", item.number))
				clause, _, _ = compileClause(within, source, item.number, params) // our own text
			}
			clause.Text = item.text
			clauses = append(clauses, clause)
		}
	}
	if len(clauses) > 0 {
		of.Contract = &ir.Contract{Invariants: clauses}
	}
}

func (m *Module) compileInvariant(within *ir.Function, item docLine, params []string) (ir.Clause, error) {
	source, err := m.InPython(within, item.text)
	if err != nil {
		return ir.Clause{}, errors.New("it is not a Python expression")
	}
	clause, globals, err := compileClause(within, source, item.number, params)
	if err != nil {
		return clause, errors.New("it is not a Python expression")
	}
	if at := slices.IndexFunc(globals, func(name string) bool { return !m.scopes.Module.Binds(name) }); at >= 0 && isWords(item.text) {
		return clause, fmt.Errorf("it reads as prose, since the module does not define %s", globals[at])
	}
	return clause, nil
}

// speaksOf reports whether a section has an expression that uses one of the names, and is more than that name.
func (m *Module) speaksOf(s section, names []string) (found bool) {
	for _, item := range s.items {
		if e, err := syntax.ParseExpr(m.File, item.text); err == nil && !isIdentifier(item.text) {
			syntax.Inspect(e, func(node syntax.Node) bool {
				name, ok := node.(*syntax.Name)
				found = found || ok && slices.Contains(names, name.ID)
				return !found
			})
		}
	}
	return found
}

// refuseAmbiguous gives up on what reads as a clause but stands in prose: PEP 316 and CrossHair take it for one, and its author may not have.
func (r *contractReader) refuseAmbiguous(inProse []section, keywords ...string) {
	for _, s := range inProse {
		if slices.Contains(keywords, s.keyword) && !r.describesParameter(s) && r.speaksOf(s, slices.Concat(parameters(r.of), resultNames)) {
			r.giveUp(s.keyword, s.header.number, s.header.text, errors.New("it may be part of the section or the example above it"))
		}
	}
}

// giveUp sees that a clause which is not understood leads to no wrong verdict. Without its precondition
// a function cannot be run at all. Any other clause becomes a postcondition that cuts the path.
func (r *contractReader) giveUp(keyword string, line int32, text string, cause error) {
	if refusal, ok := errors.AsType[*Error](cause); ok {
		cause = fmt.Errorf("it is not a Python expression (%s)", refusal.Message)
	}
	r.Warnings = append(r.Warnings, Warning{int(line), fmt.Sprintf("`%s` cannot be read: %v", text, cause)})
	if keyword == "pre" {
		r.contract.Unreadable = fmt.Sprintf("the contract at line %d cannot be read: %v", line, cause)
	} else {
		r.addPost(text, fmt.Sprintf("__unreadable__(%q)", fmt.Sprintf("the contract at line %d, which cannot be read,", line)), line)
	}
}

// addPost adds a postcondition whose source the reader itself has written.
func (r *contractReader) addPost(text, source string, line int32) {
	clause, _, err := compileClause(r.of, source, line, slices.Concat(parameters(r.of), resultNames))
	if err != nil {
		r.giveUp("pre", line, text, err)
		return
	}
	clause.Text = text
	r.contract.Post = append(r.contract.Post, clause)
}

// compile also returns the globals that the clause reads. It sees no variable of an enclosing function.
func (r *contractReader) compile(text string, line int32, params []string) (ir.Clause, []string, error) {
	source, err := r.InPython(r.of, text)
	if err != nil {
		return ir.Clause{}, nil, err
	}
	clause, globals, err := compileClause(r.of, source, line, params)
	if at := slices.IndexFunc(globals, r.scope.IsEnclosed); at >= 0 {
		err = fmt.Errorf("it uses %s, a variable of an enclosing function", globals[at])
	}
	clause.Text = text
	return clause, globals, err
}

func (r *contractReader) section(s section) {
	switch intended := intendedKeyword(s.keyword); {
	case intended != s.keyword:
		r.misspelt(s, intended)
	case s.keyword == "raises":
		r.raises(s)
	case s.keyword == "pre":
		r.conditions(s, &r.contract.Pre)
	case s.keyword == "post":
		r.conditions(s, &r.contract.Post)
		if names, ok := s.mayChange(); ok {
			r.changesLine, r.mayChange = cmp.Or(r.changesLine, s.header.number), append(r.mayChange, names...)
		}
	case !r.describesParameter(s):
		r.giveUp(s.keyword, s.header.number, s.header.text, errors.New("a function has no invariant"))
	}
}

// describesParameter reports whether a section may be about a parameter that is named like its keyword.
func (r *contractReader) describesParameter(s section) bool {
	return slices.Contains(parameters(r.of), s.keyword)
}

// misspelt gives up on a section that would be a clause but for its keyword. Any other is prose.
func (r *contractReader) misspelt(s section, intended string) {
	if len(s.items) == 0 || r.describesParameter(s) || strings.HasPrefix(strings.ToLower(s.keyword), "raise") {
		return
	}
	if _, err := r.condition(intended, s.items[0]); err == nil {
		r.giveUp(intended, s.header.number, s.keyword+":", fmt.Errorf("did you mean `%s:`?", intended))
	}
}

func (r *contractReader) conditions(s section, clauses *[]ir.Clause) {
	for _, item := range s.items {
		if clause, err := r.condition(s.keyword, item); err == nil {
			*clauses = append(*clauses, clause)
		} else if !r.describesParameter(s) {
			r.giveUp(s.keyword, item.number, s.keyword+": "+item.text, err)
		}
	}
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
	r.raisesLine = cmp.Or(r.raisesLine, s.header.number)
	for _, item := range s.items {
		names := r.classNames(item.text)
		r.raised, r.raisesUnread = append(r.raised, names...), r.raisesUnread || names == nil
		if isSphinxField := s.header.text[0] == ':'; names == nil && !isSphinxField {
			r.giveUp(s.keyword, item.number, "raises: "+item.text, errors.New("it is not a list of exception classes"))
		}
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
		name := syntax.DottedName(item)
		if !r.mayNameException(name) {
			return nil
		}
		names = append(names, name)
	}
	return names
}

// mayNameException reports whether the module binds a name, or it ends as those of the builtin exceptions do.
func (m *Module) mayNameException(name string) bool {
	first, _, _ := strings.Cut(name, ".")
	endings := []string{"Error", "Exception", "Warning", "Iteration", "Exit", "Interrupt", "Group"}
	return m.scopes.Module.Binds(first) || slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(name, ending) })
}

func (r *contractReader) finish() {
	// Part of a list would turn the exceptions in the rest of it into failures.
	if r.raisesLine != 0 && !r.raisesUnread {
		text := strings.Join(r.raised, ", ")
		tuple := "(" + text + strings.Repeat(",", min(len(r.raised), 1)) + ")"
		if clause, _, err := r.compile(tuple, r.raisesLine, nil); err != nil {
			r.giveUp("raises", r.raisesLine, "raises: "+text, err)
		} else {
			clause.Text = text
			r.contract.Raises = []ir.Clause{clause}
		}
	}
	if r.changesLine != 0 {
		r.keepUnlisted()
	}
	if c := r.contract; len(c.Pre)+len(c.Post)+len(c.Raises) > 0 || c.Unreadable != "" {
		r.of.Contract = &c
	}
}

// keepUnlisted adds the postconditions that `post[...]:` implies: no other argument changes, but for what it shares with a listed one.
func (r *contractReader) keepUnlisted() {
	var listed, others []string
	for at, name := range parameters(r.of) {
		if slices.Contains(r.mayChange, name) || at == 0 && r.of.Name == "__init__" {
			listed = append(listed, name)
		} else if !slices.Contains(resultNames, name) {
			others = append(others, name)
		}
	}
	for _, name := range others {
		var aliases, mayChange string
		for _, alias := range listed {
			aliases, mayChange = aliases+name+" is "+alias+" or ", mayChange+", __old__."+alias
		}
		r.addPost(name+" is unchanged", fmt.Sprintf("%s__unchanged__(__old__.%s, %[2]s%s)", aliases, name, mayChange), r.changesLine)
	}
}

// Documented returns a clause like a `raises:` for each name that a function's docstring lists as an exception, in any style.
func (m *Module) Documented(entry Entry) []ir.Clause {
	var clauses []ir.Clause
	for _, name := range listedAsRaised(m.docLines(entry.Def.Body)) {
		if clause, _, err := compileClause(entry.Code, "("+name+",)", entry.Code.Line, nil); err == nil && m.mayNameException(name) {
			clauses = append(clauses, clause)
		}
	}
	return clauses
}

// Documents reports whether a function's docstring lists an exception of that name.
func (m *Module) Documents(entry Entry, exception string) bool {
	return slices.Contains(listedAsRaised(m.docLines(entry.Def.Body)), exception)
}

// ContractOf returns the contract in a def's own docstring, or nil.
func (m *Module) ContractOf(def *syntax.FunctionDef) *ir.Contract {
	if code := m.functions[def]; code != nil {
		return code.Contract
	}
	return nil
}

// ConditionText returns the body of a lambda, on one line, or else the function's name.
func (m *Module) ConditionText(code *ir.Function) string {
	if lambda, ok := m.nodeOf(code).(*syntax.Lambda); ok {
		return strings.Join(strings.Fields(m.source(lambda.Body)), " ")
	}
	return code.Name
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

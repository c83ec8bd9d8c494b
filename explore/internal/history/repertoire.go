package history

import (
	"regexp"
	"slices"
	"strings"

	"pinaka-go/explore/internal/change"
	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/syntax"
)

// What the search charges. It runs the cheapest state first, so these set how sequences, and paths within one, compete.
const (
	forkCost      = 2
	factoryCost   = 4
	allGivenCost  = 3  // of an operation that passes the arguments with defaults too
	callCost      = 12 // of one that writes what the entry point reads
	otherCallCost = 20
)

// repertoire holds the operations on one class.
type repertoire struct {
	// makers give an instance. The examples among them are quoted from the source, and have no holes.
	makers, changers []*choice
	examples         []*operation
}

// choice is the operations that one function gives rise to. They are read when they are first needed,
// as the types of its parameters may take imports of their own.
type choice struct {
	cost       int
	read       func() []*operation
	operations []*operation
}

// operationsOf lists those of a choice, each after the same without its optional arguments.
func (s *Search) operationsOf(c *choice) []*operation {
	if read := c.read; read != nil {
		c.read = nil
		s.attempt(func() {
			for _, o := range slices.DeleteFunc(read(), func(o *operation) bool { return o == nil }) {
				if brief := o.brief(); brief != nil {
					c.operations, o.cost = append(c.operations, brief), o.cost+allGivenCost
				}
				c.operations = append(c.operations, o)
			}
		})
	}
	return c.operations
}

func choiceOf(cost int, read func() *operation) *choice {
	return &choice{cost: cost, read: func() []*operation { return []*operation{read()} }}
}

func (s *Search) repertoireOf(class *object.Type) *repertoire {
	if s.repertoires[class] == nil {
		r := &repertoire{}
		s.repertoires[class] = r
		s.attempt(func() {
			routines := s.routinesIn(append(modulesOf(class), s.program.Main)...)
			r.makers, r.examples = s.makersOf(class, routines), s.examplesOf(class)
			r.changers = append(s.changersOf(s.classEffects(class, routines)), s.indirectChangersOf(class, routines)...)
		})
	}
	return s.repertoires[class]
}

// makersOf lists the constructor, and the public functions that are seen to return an instance.
func (s *Search) makersOf(class *object.Type, routines []*routine) (makers []*choice) {
	name := s.program.NameOf(class)
	if name != "" {
		makers = append(makers, choiceOf(0, func() *operation {
			arguments, _ := s.constructorOf(class) // where they are not known, none may do
			return &operation{head: name, isCall: true, arguments: arguments, scope: s.program.Main}
		}))
	}
	for _, r := range routines {
		if !r.isOffered() || r.takesInstance() || r.Code == s.program.Code.Function && r.owner == nil {
			continue
		}
		isInherited := r.isMethodOf(class) && r.isDecorated("classmethod")
		if s.relationTo(r, r.Def.Returns, class) != admitted && (!isInherited || r.Def.Returns != nil && s.relationTo(r, r.Def.Returns, class) == excluded) {
			continue
		}
		makers = append(makers, choiceOf(factoryCost, func() *operation {
			o := s.operationOf(method{routine: r}, s.program.Main)
			if o != nil && isInherited && name != "" {
				o.head = name + "." + r.member
			}
			return o
		}))
	}
	return makers
}

// examplesOf lists the calls of a class and its factories that its source spells out, as doctests do.
func (s *Search) examplesOf(class *object.Type) (examples []*operation) {
	const most, longest = 24, 200
	name, source := s.program.NameOf(class), s.program.Machine.Source(class.Body().File)
	if name == "" || source == nil {
		return nil
	}
	calls := regexp.MustCompile(`\b` + regexp.QuoteMeta(class.Name) + `(\.\pL\w*)?\(`)
	for _, match := range calls.FindAllStringIndex(source.Text, -1) {
		line, _, _ := strings.Cut(source.Text[match[0]+len(class.Name):min(match[1]+longest, len(source.Text))], "\n")
		rest, isCall := strings.CutPrefix(literalCall(class.Name+line), class.Name)
		if text := name + rest; isCall && len(examples) < most && !slices.ContainsFunc(examples, func(o *operation) bool { return o.head == text }) {
			examples = append(examples, &operation{head: text, scope: s.program.Main})
		}
	}
	return examples
}

// literalCall returns the call with which a line starts, if it has arguments and they use no variable; or "".
func literalCall(line string) string {
	for end, r := range line {
		if r != ')' {
			continue
		}
		e, _ := syntax.ParseExpr("<example>", line[:end+1]) // it may end at a later bracket
		call, ok := e.(*syntax.Call)
		if !ok {
			continue
		}
		isLiteral := len(call.Args)+len(call.Keywords) > 0
		syntax.Inspect(call, func(node syntax.Node) bool {
			_, isName := node.(*syntax.Name)
			isLiteral = isLiteral && (!isName || node == call.Func)
			return node != call.Func
		})
		if isLiteral {
			return line[:end+1]
		}
		break
	}
	return ""
}

// changersOf lists the public calls that may change an object. Those that write what the entry point reads are cheaper.
func (s *Search) changersOf(e *effects) (changers []*choice) {
	var needed names
	for _, m := range e.methods {
		if m.Code == s.program.Code.Function {
			needed.add(e.mentioned(m)...)
		}
	}
	for _, m := range e.methods {
		written := e.written(m)
		if !m.isOffered() || e.isOverridden(m) || m.Code.IsGenerator || m.Code.IsAsync || len(written) == 0 && !e.mayWriteUnseen(m) {
			continue
		}
		cost := otherCallCost
		if written.meets(needed) || len(needed) == 0 {
			cost = callCost
		}
		changers = append(changers, choiceOf(cost, func() *operation { return s.operationOf(m, s.program.Main) }))
	}
	return changers
}

// indirectChangersOf lists the public functions that assign a field of a class, and whose arguments may hold an instance.
func (s *Search) indirectChangersOf(class *object.Type, routines []*routine) (changers []*choice) {
	var fields names
	for _, r := range routines {
		for _, u := range r.uses {
			if r.isMethodOf(class) && u.isAttribute && u.parameter != "" && u.how&assigns != 0 {
				fields.add(u.name)
			}
		}
	}
	holdsOne := func(hole input.Argument) bool {
		return slices.ContainsFunc(input.InstancesWithin(hole.Shape), func(shape input.Shape) bool { return input.ClassesOf(shape)[0] == class })
	}
	for _, r := range routines {
		if r.isOffered() && slices.ContainsFunc(r.uses, func(u use) bool {
			return u.isAttribute && u.parameter == "" && u.how&writes != 0 && slices.Contains(fields, u.name)
		}) {
			changers = append(changers, choiceOf(otherCallCost, func() *operation {
				if o := s.operationOf(method{routine: r}, s.program.Main); o != nil && slices.ContainsFunc(o.holes(), holdsOne) {
					return o
				}
				return nil
			}))
		}
	}
	return changers
}

// mayWriteUnseen reports whether a method that names no change of the object could still bring one about.
func (e *effects) mayWriteUnseen(m method) bool {
	return e.class.Wraps() != nil || !m.isOwn() || !m.isPlain() || slices.ContainsFunc(m.uses, func(u use) bool {
		return u.parameter == m.receiver && u.how&shares != 0 && !u.returned
	})
}

// moduleChangers lists the public calls that may change the state that the import leaves.
func (s *Search) moduleChangers(stale *change.Change) (changers []*choice) {
	modules := []*object.Module{s.program.Main}
	for _, site := range stale.Sites {
		if site.Module != nil {
			modules = append(modules, site.Module)
		}
	}
	e := s.moduleEffects(s.routinesIn(modules...))
	isAt := func(sites []change.Site) func(method) bool {
		return func(m method) bool { return slices.ContainsFunc(sites, m.holds) }
	}
	var otherSites []change.Site
	for _, found := range s.program.Machine.Changes() {
		otherSites = append(otherSites, found.Sites...)
	}
	// A function that names one of these may hand the value to a writer, change what one has stored, or call one.
	root, _, _ := strings.Cut(stale.Variable, ".")
	leads := append(names{root}, s.closures()...)
	for _, m := range e.methods {
		if isAt(stale.Sites)(m) && m.takesInstance() && !m.isConstructor() {
			leads.add(m.member)
		}
	}
	var writers []*choice
	canWrite := func(c *choice) bool { return len(s.operationsOf(c)) > 0 }
	for _, m := range e.methods {
		c := &choice{cost: callCost, read: func() []*operation { return declared(s.callsOf(m)) }}
		switch reach := e.reach(m); {
		case !m.isOffered() && !m.isConstructor():
			continue
		case slices.ContainsFunc(reach, isAt(stale.Sites)):
			writers = append(writers, c)
		case m.Code == s.program.Code.Function:
		case e.mentioned(m).meets(leads) || e.mentioned(m).has(stale.Variable):
			c.cost = otherCallCost
		case m.Code.Signature.Count() == 0 && m.Code.File == s.program.Main.File: // cheap to try, and it may reach a writer in a library
			c.cost = otherCallCost
		case slices.ContainsFunc(reach, isAt(otherSites)): // it may prepare for a writer, and is of no use without one
			read := c.read
			c.cost, c.read = otherCallCost, func() []*operation {
				if !slices.ContainsFunc(writers, canWrite) {
					return nil
				}
				return read()
			}
		default:
			continue
		}
		changers = append(changers, c)
	}
	return append(changers, &choice{cost: callCost, read: func() []*operation { return declared(s.closureCalls(stale.Sites)) }})
}

// declared leaves out the operations whose types are guessed, as they might store what no real caller passes.
func declared(operations []*operation) []*operation {
	return slices.DeleteFunc(operations, func(o *operation) bool { return o == nil || o.isGuessed() })
}

// callsOf lists the ways to run a routine: a method is also called on each public global that has it.
func (s *Search) callsOf(m method) (calls []*operation) {
	main := s.program.Main
	if m.isConstructor() {
		return []*operation{s.constructionOf(m.owner, main)}
	}
	for _, name := range main.Names(s.context) {
		if x, ok := main.Get(s.context, name).(*object.Instance); ok && isPublic(name) && m.takesInstance() && m.isMethodOf(x.Type()) {
			if o := s.operationOf(method{m.routine, m.Code.Variables[0]}, main); o != nil {
				calls = append(calls, o.on(name))
			}
		}
	}
	return append(calls, s.operationOf(m, main))
}

// closures names the globals that are inner functions of the user's.
func (s *Search) closures() []string {
	main := s.program.Main
	return slices.DeleteFunc(slices.Clone(main.Names(s.context)), func(name string) bool {
		f, ok := main.Get(s.context, name).(*object.Function)
		return !ok || len(f.Closure) == 0 || !f.Code.Module.HasUserLines()
	})
}

// closureCalls lists the calls of the public ones. They are cheaper if they hold one of some sites.
func (s *Search) closureCalls(sites []change.Site) (calls []*operation) {
	main := s.program.Main
	for _, name := range s.closures() {
		f := main.Get(s.context, name).(*object.Function)
		if isPublic(name) {
			call := &operation{head: name, isCall: true, arguments: s.program.Arguments(f, nil, nil), scope: main}
			if !slices.ContainsFunc(sites, func(site change.Site) bool { return site.Function == f.Code.Function }) {
				call.cost = otherCallCost - callCost
			}
			calls = append(calls, call)
		}
	}
	return calls
}

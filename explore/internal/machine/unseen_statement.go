package machine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/unseen"
	"pinaka-go/frontend/ir"
)

// The uses of a made-up value by a statement: for, with, raise, except, class, import and match.

// iterator returns one whose subject is the iterable, and whose key is its own.
func (u use) iterator(iterable object.Value) object.Value {
	of := u.subject(iterable)
	made := unseen.New(of.Module, of.Text, unseen.Hash(of.Key, u.m.state.Steps), unseen.Traits{Iterates: of})
	return made.Value()
}

// next asks whether there is another item. Each pass over an iterable asks the same questions.
func (u use) next(iterator object.Value, helper string) object.Value {
	it := u.subject(iterator)
	if _, isGenerator := iterator.(*object.Generator); isGenerator || unseen.Of(u.m.Context, iterator) == nil {
		u.m.meet(it, "the items of this iterator are made up, and what gives them is not run")
	}
	of := unseen.TraitsOf(it).Iterates
	if of == nil {
		of = it
	}
	n := u.m.state.unseen.answers.Count(func(a *unseen.Answers) bool { return unseen.TraitsOf(a.Question).Advances == it.Key })
	traits := unseen.Traits{Test: unseen.Unrelated, Advances: it.Key}
	if n == 0 && of.Key == of.Subject {
		traits.Test = unseen.Truth
	} else if n == 0 {
		traits.Test = unseen.Other
	}
	question := unseen.Computed(of, fmt.Sprintf("len(%s) > %d", of.Text, n), unseen.Hash(of.Key, "has", n), traits)
	item := unseen.New(of.Module, fmt.Sprintf("%s[%d]", of.Text, n), unseen.Hash(of.Key, n), unseen.Traits{})
	return u.m.Context.Defer(helper, question.Value(), item.Value())
}

func (u use) raised(exception object.Value) object.Value {
	c := u.m.Context
	if made := unseen.Of(c, exception); made != nil {
		name, _, _ := strings.Cut(made.Text, "(")
		return c.Defer("unseen_exception", object.NewStr(name[strings.LastIndex(name, ".")+1:]), made.Value())
	}
	if class := classBehind(exception); class != nil && class.Supplier() != nil && !class.IsSubclass(object.BaseException) {
		return c.Defer("unseen_exception", object.NewStr(class.Name), class.Supplier())
	}
	if u.in.B == ir.NoReg || unseen.Of(c, u.operand(u.in.B)) == nil {
		return c.Defer("unseen_exception", object.NewStr("Exception"), u.made.Value())
	}
	return c.Defer("exception_to_raise", exception) // only the cause is made up
}

// classBehind returns a class itself, the class of an instance, or nil.
func classBehind(v object.Value) *object.Type {
	switch v := v.(type) {
	case *object.Type:
		return v
	case *object.Instance:
		return v.Type()
	}
	return nil
}

func (u use) runtime(helper ir.Helper, args []object.Value) object.Value {
	c := u.m.Context
	switch helper {
	case ir.CallSpread:
		return u.spreadCall(args)
	case ir.ListAppend, ir.ListExtend, ir.SetAdd, ir.SetUpdate, ir.DictUpdate, ir.MergeKeywords:
		u.changes().Replace(args[0])
		return object.None
	case ir.BuildClass:
		if bases := u.unseenBases(args[2]); bases != nil || args[3] != object.None {
			return c.Defer("build_on_unseen", args[0], args[1], cmp.Or(bases, args[2]), u.made.Value())
		}
	case ir.ImportModule:
		name := object.Operand[*object.Str](args[0]).Name()
		if args[1] != object.Zero || !strings.HasPrefix(name+".", u.made.Module+".") {
			name = u.made.Module + "." + name
		}
		return unseen.Module(name)
	case ir.ImportName:
		return unseen.Attribute(unseen.Module(u.made.Module).MadeUp, object.Operand[*object.Str](args[1]).Name()).Value()
	case ir.ExceptionMatches:
		return c.Defer("matches_unseen", args...)
	case ir.ContextMethods, ir.AsyncContextMethods:
		manager := u.subject(args[0])
		exit := unseen.With(unseen.Attribute(manager, "__exit__"), func(t *unseen.Traits) {
			t.Exits, t.Swallows = true, slices.ContainsFunc(manager.Given, func(given object.Part) bool { return isExceptionClass(given.Value) })
		})
		return object.NewPair(unseen.Attribute(manager, "__enter__").Value(), exit.Value())
	case ir.ExitWithException:
		exit := u.subject(args[0])
		if !unseen.TraitsOf(exit).Swallows {
			u.m.Note("a context manager of " + exit.Module + " lets exceptions through, unless it is given their class")
		}
		return part(exit, unseen.Traits{Truth: object.Bool(unseen.TraitsOf(exit).Swallows)})
	case ir.Awaiter:
		return u.subject(args[0]).Value()
	case ir.Delegate:
		made := u.subject(args[0])
		return c.Defer("unseen_awaited", made.Value(), u.draw(made, u.declaredByReceiver(true)))
	case ir.MatchSequence, ir.MatchMapping, ir.MatchClass:
		return part(u.computed(unseen.Other, helper.String()+"("+placeholders(len(args))+")", args...), unseen.Traits{})
	case ir.AsyncIter:
		return u.iterator(args[0])
	case ir.AsyncNext:
		return u.next(args[0], "unseen_async_next")
	}
	return u.computed(unseen.Other, helper.String()+"("+placeholders(len(args))+")", args...).Value()
}

// unseenBases returns the bases of a class statement, with those of installed packages made up, or nil if none is made up.
func (u use) unseenBases(written object.Value) object.Value {
	bases, found := slices.Clone(object.Operand[*object.Tuple](written).Items(u.m.Context)), false
	for at, base := range bases {
		if alias, ok := base.(*object.Alias); ok {
			base = alias.Origin
		}
		if class, ok := base.(*object.Type); ok && class.Body() != nil && u.m.packageOf(class.Body().Module) != "" {
			bases[at] = unseen.Module(class.Body().Module.Name + "." + class.Name)
		}
		found = found || unseen.Of(u.m.Context, bases[at]) != nil
	}
	if !found {
		return nil
	}
	return object.NewTuple(bases...)
}

func placeholders(n int) string { return strings.TrimSuffix(strings.Repeat("%s, ", n), ", ") }

func isExceptionClass(v object.Value) bool {
	if several, ok := v.(*object.Tuple); ok {
		items, _ := several.Listed()
		return slices.ContainsFunc(items, isExceptionClass)
	}
	class, ok := v.(*object.Type)
	return ok && class.IsSubclass(object.BaseException)
}

package infer

import (
	"fmt"
	"slices"
	"strings"

	"pinaka-go/frontend/syntax"
)

// A summary is text that is equal for two versions of a file if the same is inferred from both. It has no positions.

// FieldSummary is that of the fields of all the classes.
func (f *File) FieldSummary() string {
	var text strings.Builder
	for _, def := range f.classes {
		class := f.Anew().class(def)
		for _, field := range class.Fields {
			fmt.Fprintln(&text, def.Name, field.Name, field.Annotation, field.Assigned, field.Deleted, class.Guess(field), field.Use.summary())
		}
	}
	return text.String()
}

// ParameterSummary is that of a function's parameters.
func (f *File) ParameterSummary(def *syntax.FunctionDef) string {
	var text strings.Builder
	f = f.Anew()
	for _, arg := range slices.Concat(positional(def), def.Args.Kwonlyargs, []*syntax.Arg{def.Args.Vararg, def.Args.Kwarg}) {
		if arg != nil {
			fmt.Fprintln(&text, f.Parameter(def, arg.Arg).summary())
		}
	}
	for _, types := range f.ExampleTypes(def) {
		fmt.Fprintln(&text, types)
	}
	return text.String()
}

// SetUpSummary is that of what a method does to a new instance, were it called by a constructor.
func (f *File) SetUpSummary(def *syntax.FunctionDef) string {
	if f.owners[def] == nil {
		return ""
	}
	does := f.class(f.owners[def]).Initializer(def, func(call Call) []string { return []string{fmt.Sprint(call)} })
	return fmt.Sprint(*does)
}

// summary has the answers that u and its parts give, also where its own annotation is set aside.
func (u *Use) summary() string {
	const deepest = 3
	var text strings.Builder
	var write func(u *Use, depth int)
	write = func(u *Use, depth int) {
		if u == nil || depth > deepest {
			return
		}
		bare := *u
		guess := bare.Undeclared().render(nil)
		fmt.Fprint(&text, "(", u.render(nil), "; ", guess, "; ", u.Width(), u.Shows(), u.MayBeNone(), u.IsDeclared(), u.HoldsGuess())
		if guess != "" || u.Width() > 0 {
			write(u.Within((*Use).Item), depth+1)
			write(u.Within((*Use).Key), depth+1)
		}
		for n := range u.Width() {
			write(u.Within(func(v *Use) *Use { return v.Part(n) }), depth+1)
		}
		text.WriteString(")")
	}
	write(u, 0)
	return text.String()
}

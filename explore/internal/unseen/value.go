// Package unseen gives meaning to code that cannot be read: a package that is not installed, or that is
// compiled. It is not API.
//
// What such code gives is a made-up value, which allows any use. The result of a use is made up in turn,
// so nothing that is computed from such a value can fail. The value reaches the rest of the program only
// where the program asks whether it is true. The answer is a choice, and [Answers] keeps a path's answers
// consistent. Where a declaration gives a call's type, its result is any value of that type instead.
//
// The machine's files named unseen*.go put this to work.
package unseen

import (
	"fmt"
	"hash/fnv"
	"strings"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Traits is what is known of a made-up value.
type Traits struct {
	// Test is the kind of question whose answer it is, and Negated says that it is the opposite of that answer.
	Test    Test
	Negated bool
	// Truth is set if the value's truth is no choice.
	Truth object.Value
	// NotNone says that a declaration rules None out.
	NotNone bool
	// Judges says that its truth tells something of a value of the program's, as that of `lib.is_valid(text)` does.
	Judges bool
	// IsOwn says that it stands for data of the program's, which unseen code may also have left as it was.
	IsOwn bool
	// Receiver is the object of the program's that it is a method of, if any.
	Receiver object.Value
	// Wraps is what a decorator was given, and Def is the code of the def below all the decorators.
	Wraps object.Value
	Def   *ir.Function
	// Exits marks the __exit__ of a context manager, and Swallows one that handles the exception.
	Exits, Swallows bool
	// Path is the dotted name under which a stub declares it, or its class.
	Path string
	// Call is equal for the results of two calls of one function with the same arguments.
	Call uint64
	// Iterates is the iterable of an iterator, and Advances the key of the iterator that a question is about.
	Iterates *object.MadeUp
	Advances uint64
}

// TraitsOf returns what is known of a made-up value.
func TraitsOf(made *object.MadeUp) Traits {
	traits, known := made.Detail.(Traits)
	if !known { // an input, whose annotation names a class
		return Traits{NotNone: true, Path: strings.TrimSuffix(made.Text, "(...)")}
	}
	return traits
}

// Hash makes a key of its parts.
func Hash(parts ...any) uint64 {
	hash := fnv.New64a()
	_, _ = fmt.Fprintln(hash, parts...) // writing to a hash cannot fail
	return hash.Sum64()
}

// Module returns the value of an unseen module, or of a name in one.
func Module(dotted string) *object.Opaque {
	top, _, _ := strings.Cut(dotted, ".")
	return New(top, dotted, Hash(dotted), Traits{Path: dotted, NotNone: !strings.Contains(dotted, ".")}).Value()
}

// New returns a value that was computed from no other.
func New(module, text string, key uint64, traits Traits) *object.MadeUp {
	const longest = 100
	if runes := []rune(text); len(runes) > longest {
		text = "..." + string(runes[len(runes)-longest:])
	}
	return &object.MadeUp{Module: module, Text: text, Key: key, Subject: key, Detail: traits}
}

// Attribute returns the value of an attribute.
func Attribute(of *object.MadeUp, name string) *object.MadeUp {
	var traits Traits
	if path := TraitsOf(of).Path; path != "" {
		traits.Path = path + "." + name
	}
	return New(of.Module, of.Text+"."+name, Hash(of.Key, name), traits)
}

// Computed returns the result of an operation on a value. The key tells it from those of other operations.
func Computed(from *object.MadeUp, text string, key uint64, traits Traits) *object.MadeUp {
	made := New(from.Module, text, key, traits)
	made.Subject = from.Subject
	return made
}

// With returns the same value, with other traits.
func With(made *object.MadeUp, change func(*Traits)) *object.MadeUp {
	same, traits := *made, TraitsOf(made)
	change(&traits)
	same.Detail = traits
	return &same
}

// Of is object.MadeUpOf, but tells apart the names that share a cause, as those of a skipped statement do.
func Of(c *object.Context, v object.Value) *object.MadeUp {
	made := object.MadeUpOf(c, v)
	if opaque, ok := v.(*object.Opaque); ok && made != nil && !made.Is(opaque) {
		return New(made.Module, opaque.What, Hash(made.Key, opaque.What), Traits{})
	}
	return made
}

// Cut ends a path for a reason that lies with unseen code.
func Cut(made *object.MadeUp, why string) object.Cut {
	return object.Cut{Kind: object.Unmodelled, Why: why, Cause: object.Cause{MadeUp: made}}
}

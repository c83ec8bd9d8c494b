package text

import (
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/ucd"
	"pinaka-go/frontend"
)

// A trait is a function of a code point that Unicode defines.
type trait ucd.Trait

func newTrait(name string) trait { return trait(ucd.New(name)) }

var (
	alphabetic    = newTrait("alpha")
	decimal       = newTrait("decimal")
	digitLike     = newTrait("digit")
	numeric       = newTrait("numeric")
	whitespace    = newTrait("space")
	printable     = trait(ucd.Printable)
	lowercase     = newTrait("lowercase")
	uppercase     = newTrait("uppercase")
	titlecase     = newTrait("titlecase")
	caseIgnorable = newTrait("ignorable")
	startsName    = trait(ucd.StartsName)
	continuesName = trait(ucd.ContinuesName)
	breaksLine    = newTrait("breaks_line")
	zeroOfDigit   = newTrait("zero")
)

func (p trait) holds(r rune) bool { return ucd.Trait(p).Holds(r) }

// of returns the trait at a code point. It never forks.
func (p trait) of(c *object.Context, point object.Value) object.Value {
	table := p()
	n, concrete := point.(object.Int)
	switch {
	case !concrete:
		return object.ScalarOf(table.Term(c.Terms, c.IntTerm(point)))
	case c.Version > frontend.Python312 && ucd.MayBeNewer(int64(n)):
		return object.NotModelled("a character that is newer than Unicode 15.0")
	case table.IsClass():
		return object.Bool(table.Lookup(int64(n)) != 0)
	}
	return object.Int(table.Lookup(int64(n)))
}

package formats

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"

	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/ucd"
	"pinaka-go/frontend"
)

// The tables of x/text may follow a later Unicode than CPython's. Names and normal forms never change
// once a character is assigned, so they are asked only about the characters that CPython knows.

var traits sync.Map // a name in ucd's tables, to its ucd.Trait

func table(name string) *ucd.Table {
	trait, _ := traits.LoadOrStore(name, ucd.New(name))
	return trait.(ucd.Trait)()
}

// isCharacter leaves out what is unassigned, private or a surrogate: the first three categories.
func isCharacter(r rune) bool { return table("category").Lookup(int64(r)) > 2 }

func normalized(c *object.Context, args []object.Value) object.Value {
	const joiner = "\u034f" // x/text puts it into long runs of combining marks, and CPython does not
	form := map[string]norm.Form{"NFC": norm.NFC, "NFD": norm.NFD, "NFKC": norm.NFKC, "NFKD": norm.NFKD}[nameOf(args[0])]
	var result []rune
	for rest := object.Operand[*object.Str](args[1]).Concrete(c, "the normal form of symbolic text"); len(rest) > 0; {
		end := slices.IndexFunc(rest, func(r rune) bool { return !isCharacter(r) })
		if end < 0 {
			end = len(rest)
		}
		before := string(rest[:end])
		after := form.String(before)
		if strings.Count(after, joiner) != strings.Count(before, joiner) {
			return object.NotModelled("the normal form of so many combining marks")
		}
		next := min(end+1, len(rest))
		result, rest = append(append(result, []rune(after)...), rest[end:next]...), rest[next:]
	}
	return object.StrOfRunes(result)
}

// listedName is the name that UnicodeData.txt gives a character, or a label such as "<control>".
func listedName(r rune) string {
	if !isCharacter(r) {
		return "<none>"
	}
	return runenames.Name(r)
}

var pointsByName = sync.OnceValue(func() map[string]rune {
	points := map[string]rune{}
	for r := range rune(unicode.MaxRune) {
		if name := listedName(r); !strings.HasPrefix(name, "<") {
			points[name] = r
		}
	}
	return points
})

func installUnicode(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"unicode_trait(name, point)": func(c *object.Context, args []object.Value) object.Value {
			if point, known := args[1].(object.Int); known {
				if c.Version > frontend.Python312 && ucd.MayBeNewer(int64(point)) {
					return object.NotModelled("a character that is newer than Unicode 15.0")
				}
				return object.Int(table(nameOf(args[0])).Lookup(int64(point)))
			}
			return c.AsInt(object.ScalarOf(table(nameOf(args[0])).Term(c.Terms, c.IntTerm(args[1]))))
		},
		"normalized(form, text)": normalized,
		"listed_name(character)": func(c *object.Context, args []object.Value) object.Value {
			return object.NewStr(listedName(object.Operand[*object.Str](args[0]).Concrete(c, "the name of a symbolic character")[0]))
		},
		"named_character(name)": func(c *object.Context, args []object.Value) object.Value {
			if point, ok := pointsByName()[string(object.Operand[*object.Str](args[0]).Concrete(c, "a symbolic name of a character"))]; ok {
				return c.Character(object.Int(point))
			}
			return object.None
		},
	})
}

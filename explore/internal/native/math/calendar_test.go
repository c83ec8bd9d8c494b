package math

import (
	"testing"
	"time"

	"pinaka-go/incremental/term"
)

// TestYearOfDay holds the function and its facts against Go's calendar, on both sides of every new year.
// The facts must hold of the right year, and of neither neighbour.
func TestYearOfDay(t *testing.T) {
	terms := term.NewTable()
	day, guess := terms.Var("day", term.Int), terms.Var("year", term.Int)
	symbol := yearSymbol()
	app := terms.Apply(terms.Declare(symbol), day)
	facts := terms.Substitute(symbol.Facts(terms, app), map[*term.Term]*term.Term{app: guess})
	for year := 1; year <= 9999; year++ {
		for _, date := range []time.Time{time.Date(year, 1, 1, 0, 0, 0, 0, time.UTC), time.Date(year, 12, 31, 0, 0, 0, 0, time.UTC)} {
			n := term.IntValue(date.Unix() / 86400)
			if got := symbol.Eval([]term.Value{n}).Num(); !got.Is(int64(year)) {
				t.Fatalf("the year of %v is given as %v", date, got)
			}
			for other := year - 1; other <= year+1; other++ {
				model := term.NewModel()
				model.Set(day.Symbol(), n)
				model.Set(guess.Symbol(), term.IntValue(int64(other)))
				if model.Holds(facts) != (other == year) {
					t.Fatalf("the facts are wrong about %v and the year %d", date, other)
				}
			}
		}
	}
}

package term

// Origin says what a symbol belongs to, and how old it is. Symbols of different origins are
// different, whatever their names. The zero Origin is that of external functions and placeholders.
type Origin struct {
	Sources Source
	// Step is the step of a run that made the symbol, if another step would have made another.
	Step int64
	// Summary is the serial number of the prover's summary that made it, or 0.
	Summary int
	// Endless says that a run may meet any number of its values, as of the results of a function that is an input.
	Endless bool
}

// Source is a set of the ways in which a run comes by values that it does not know.
type Source uint8

// The sources.
const (
	Input     Source = 1 << iota // a parameter, or a script's free variable
	Choice                       // what a call has returned nondeterministically
	Arbitrary                    // an over-approximation
)

// Join returns the origin of a symbol that derives from both, and so is as young as the younger.
func (o Origin) Join(other Origin) Origin {
	return Origin{o.Sources | other.Sources, max(o.Step, other.Step), max(o.Summary, other.Summary), o.Endless || other.Endless}
}

// Label is a name with its origin, from which the names of symbols are made.
type Label struct {
	Name   string
	Origin Origin
}

// Join returns the label of what derives from both.
func (l Label) Join(separator string, other Label) Label {
	return Label{l.Name + separator + other.Name, l.Origin.Join(other.Origin)}
}

// Symbol returns the symbol with this label.
func (l Label) Symbol(s Symbol) Symbol {
	s.Name, s.Origin = l.Name, l.Origin
	return s
}

// Label returns the symbol's name and origin.
func (s *Symbol) Label() Label { return Label{s.Name, s.Origin} }

// Role says what an Int symbol measures, where that matters to those who meet it in a term.
type Role uint8

// The roles. Most symbols have none.
const (
	InputLength   Role = iota + 1 // of a container that was there on entry
	SummaryLength                 // of a sequence that a prover has summarised
	CodePoint                     // it prints as ord(c), so a comparison may be of c itself
)

package syntax

// MatchValue is a literal or a dotted name, compared by ==.
type MatchValue struct {
	Span
	Value Expr
}

// MatchSingleton is None, True or False, compared by identity.
type MatchSingleton struct {
	Span
	Value any // nil or bool
}

// MatchSequence is `[Patterns]`.
type MatchSequence struct {
	Span
	Patterns []Pattern
}

// MatchMapping is `{Keys: Patterns, **Rest}`.
type MatchMapping struct {
	Span
	Keys     []Expr
	Patterns []Pattern
	Rest     string // may be empty
}

// MatchClass is `Cls(Patterns, KwdAttrs=KwdPatterns)`.
type MatchClass struct {
	Span
	Cls         Expr
	Patterns    []Pattern
	KwdAttrs    []string
	KwdPatterns []Pattern
}

// MatchStar is `*Name` in a sequence pattern.
type MatchStar struct {
	Span
	Name string // empty for `*_`
}

// MatchAs is `Pattern as Name`, a capture, or the wildcard.
type MatchAs struct {
	Span
	Pattern Pattern // nil for a capture or the wildcard
	Name    string  // empty for the wildcard
}

// MatchOr is alternatives joined by bars.
type MatchOr struct {
	Span
	Patterns []Pattern
}

func (*MatchValue) pattern()     {}
func (*MatchSingleton) pattern() {}
func (*MatchSequence) pattern()  {}
func (*MatchMapping) pattern()   {}
func (*MatchClass) pattern()     {}
func (*MatchStar) pattern()      {}
func (*MatchAs) pattern()        {}
func (*MatchOr) pattern()        {}

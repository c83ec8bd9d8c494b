package scope

import (
	"fmt"
	"maps"
	"math/big"

	"pinaka-go/frontend/syntax"
)

// captures is the set of names that a pattern binds.
type captures map[string]bool

func (c *checker) match(n *syntax.Match) {
	c.walk(n.Subject)
	for i, clause := range n.Cases {
		c.pattern(clause.Pattern, captures{}, clause.Guard != nil || i == len(n.Cases)-1)
		c.walk(clause.Guard)
		walkAll(c.visit, clause.Body)
	}
}

// pattern checks p and adds the names that it binds. One that matches anything must be the last to be tried.
func (c *checker) pattern(p syntax.Pattern, names captures, last bool) {
	switch p := p.(type) {
	case *syntax.MatchValue:
		c.literal(p.Value)
	case *syntax.MatchAs:
		if p.Pattern != nil {
			c.pattern(p.Pattern, names, last)
		} else if !last {
			c.refuse(p, "a pattern that matches anything makes remaining patterns unreachable")
		}
		c.capture(p, p.Name, names)
	case *syntax.MatchStar:
		c.capture(p, p.Name, names)
	case *syntax.MatchOr:
		c.alternatives(p, names, last)
	case *syntax.MatchSequence:
		stars := 0
		for _, item := range p.Patterns {
			if _, ok := item.(*syntax.MatchStar); ok {
				stars++
			}
		}
		if stars > 1 {
			c.refuse(p, "multiple starred names in sequence pattern")
		}
		c.subpatterns(p.Patterns, names)
	case *syntax.MatchMapping:
		c.mappingKeys(p)
		c.subpatterns(p.Patterns, names)
		c.capture(p, p.Rest, names)
	case *syntax.MatchClass:
		c.attributeNames(p)
		c.subpatterns(p.Patterns, names)
		c.subpatterns(p.KwdPatterns, names)
	}
}

func (c *checker) subpatterns(patterns []syntax.Pattern, names captures) {
	for _, p := range patterns {
		c.pattern(p, names, true)
	}
}

func (c *checker) capture(at syntax.Node, name string, names captures) {
	if name == "" {
		return
	}
	c.target(at, name)
	if names[name] {
		c.refuse(at, "multiple assignments to name '%s' in pattern", name)
	}
	names[name] = true
}

func (c *checker) alternatives(p *syntax.MatchOr, names captures, last bool) {
	first := captures{}
	c.pattern(p.Patterns[0], first, false)
	for i, alternative := range p.Patterns[1:] {
		other := captures{}
		c.pattern(alternative, other, last && i == len(p.Patterns)-2)
		if !maps.Equal(first, other) {
			c.refuse(p, "alternative patterns bind different names")
		}
	}
	for _, name := range Captures(p.Patterns[0]) {
		c.capture(p, name, names)
	}
}

// Captures returns the names that a pattern binds, in order.
func Captures(p syntax.Pattern) []string {
	var names []string
	syntax.Inspect(p, func(node syntax.Node) bool {
		name := ""
		switch n := node.(type) {
		case *syntax.MatchOr:
			names = append(names, Captures(n.Patterns[0])...)
			return false
		case *syntax.MatchAs:
			name = n.Name
		case *syntax.MatchStar:
			name = n.Name
		case *syntax.MatchMapping:
			name = n.Rest
		}
		if name != "" {
			names = append(names, name)
		}
		return true
	})
	return names
}

func (c *checker) attributeNames(p *syntax.MatchClass) {
	seen := map[string]bool{}
	for i, name := range p.KwdAttrs {
		c.target(p.KwdPatterns[i], name)
		if seen[name] {
			c.refuse(p.KwdPatterns[i], "attribute name repeated in class pattern: %s", name)
		}
		seen[name] = true
	}
}

func (c *checker) literal(e syntax.Expr) {
	if _, ok := e.(*syntax.JoinedStr); ok {
		c.refuse(e, "patterns may only match literals and attribute lookups")
	}
}

func (c *checker) mappingKeys(p *syntax.MatchMapping) {
	seen := map[string]bool{}
	for _, e := range p.Keys {
		c.literal(e)
		if key, ok := literalKey(e); ok {
			if seen[key] {
				c.refuse(p, "mapping pattern checks duplicate key")
			}
			seen[key] = true
		}
	}
}

// literalKey returns a text that is the same for literals that are equal, such as 1, 1.0 and True.
func literalKey(e syntax.Expr) (string, bool) {
	if re, im, ok := number(e); ok {
		return exactText(re) + " " + exactText(im), true
	}
	if literal, ok := e.(*syntax.Constant); ok {
		return fmt.Sprintf("%T %[1]v", literal.Value), true
	}
	return "", false
}

func exactText(x *big.Float) string {
	if x.Sign() == 0 {
		return "0"
	}
	return x.Text('p', 0)
}

// number returns the real and imaginary parts of a pattern's numeric literal.
func number(e syntax.Expr) (re, im *big.Float, ok bool) {
	re, im = new(big.Float), new(big.Float)
	switch e := e.(type) {
	case *syntax.UnaryOp:
		re, im, ok = number(e.Operand)
		return re.Neg(re), im.Neg(im), ok
	case *syntax.BinOp:
		re, _, _ = number(e.Left)
		if _, im, ok = number(e.Right); e.Op == syntax.Sub {
			im.Neg(im)
		}
		return re, im, ok
	case *syntax.Constant:
		switch value := e.Value.(type) {
		case bool:
			if value {
				re.SetInt64(1)
			}
			return re, im, true
		case int64:
			return re.SetInt64(value), im, true
		case *big.Int:
			return re.SetInt(value), im, true
		case float64:
			return re.SetFloat64(value), im, true
		case complex128:
			return re, im.SetFloat64(imag(value)), true
		}
	}
	return re, im, false
}

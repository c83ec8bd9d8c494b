package fuzz

import (
	"math/rand/v2"
	"regexp"
	"testing"
)

func TestTextsFitTheirPattern(t *testing.T) {
	f := &Fuzzer{random: rand.New(rand.NewPCG(1, 1))}
	for pattern, want := range map[string]string{
		`(?P<n>\d+) \. [^]a-z] # a comment`: `\d+\.[^\]a-z]`,
		`(?i)\Aab(?=c(d))c{2,}\Z`:           `abcc+`,
		`(?a:x|y)*+ (?>z{,2}) [#\ ]`:        `[xy]*z{0,2}[# ]`,
		`(a)\1(?<!b)\u00e9`:                 `aé`,
	} {
		parsed := parsePattern(pattern, true)
		if parsed == nil {
			t.Fatalf("%s is not read", pattern)
		}
		for range 20 {
			if text := string(f.matching(parsed, nil)); !regexp.MustCompile("^" + want + "$").MatchString(text) {
				t.Errorf("%s gives %q", pattern, text)
			}
		}
	}
}

func TestABrokenPatternIsLeftOut(t *testing.T) {
	for _, pattern := range []string{`(`, `[`, `\`, `(?P<`, `*`} {
		if parsePattern(pattern, false) != nil {
			t.Errorf("%s is read", pattern)
		}
	}
}

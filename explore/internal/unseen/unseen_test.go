package unseen

import (
	"testing"

	"pinaka-go/frontend/syntax"
)

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"int":                        "int",
		"Optional[list[str]]":        "list[str] | None",
		"dict[str, tuple[int, str]]": "dict[str, tuple[int, str]]",
		"list[User]":                 "nothing",
		"lib.int":                    "nothing",
		"User | None":                "optional",
	} {
		annotation, err := syntax.ParseExpr("<annotation>", text)
		if err != nil {
			t.Fatal(err)
		}
		got := "nothing"
		if d := Read(annotation); d.Shape != nil {
			got = d.Shape.String()
		} else if d.Optional {
			got = "optional"
		}
		if got != want {
			t.Errorf("%s declares %s, want %s", text, got, want)
		}
	}
}

func TestContradicts(t *testing.T) {
	value := New("lib", "v", 1, Traits{})
	answer := func(text string, test Test, holds bool) Answers {
		return Answers{Question: Computed(value, text, Hash(text), Traits{Test: test}), Holds: holds}
	}
	for _, c := range []struct {
		first, second Answers
		want          bool
	}{
		{answer("v", Truth, true), answer("v", Truth, false), true},
		{answer("v is None", Identity, false), answer("v > 5", Other, true), false},
		{answer("v is None", Identity, true), answer("v", Truth, true), true},
		{answer("v == 1", Equality, false), answer("v == 2", Equality, true), false},
		{answer("v == 1", Equality, true), answer("v == 2", Equality, true), true},
		{answer("v > 0", Other, false), answer("v > 5", Other, true), true},
	} {
		if got := (*Answers)(nil).Add(c.first).Contradicts(c.second); got != c.want {
			t.Errorf("%s is %t and %s is %t: a contradiction is %t", c.first.Question.Text, c.first.Holds, c.second.Question.Text, c.second.Holds, got)
		}
	}
}

package entry

import (
	"math/rand/v2"
	"testing"
)

func TestEditTextMakesEachKindOfEdit(t *testing.T) {
	random, text, made := rand.New(rand.NewPCG(1, 1)), []rune("v1.2"), map[string]bool{}
	for range 5000 {
		made[string(EditText(random, text, func() []rune { return []rune("rc") }))] = true
	}
	for _, want := range []string{"v1.", "v1..2", "v².2", "v1.7", "v1.2rc", "v1rc.2", "rc.2", "v1.2\n"} {
		if !made[want] {
			t.Errorf("no edit gives %q", want)
		}
	}
	if string(text) != "v1.2" {
		t.Errorf("the text itself has become %q", string(text))
	}
}

package prelude

import (
	"reflect"
	"testing"
)

func TestDirectives(t *testing.T) {
	const text = `"""A model."""

# pinaka-file: own-module

# pinaka: in-c has-dict fixed=a,b
@decorated
class Box(Base): ...

# pinaka: in-python
def leave(): ...

def plain(): ...
`
	box := Traits{Trait: InC | HasDict | OwnModule, Fixed: []string{"a", "b"}}
	for _, test := range []struct {
		part Part
		name string
		want Traits
	}{
		{Models, "Box", box},
		{Models, "Box.method", box},
		{Models, "plain", Traits{Trait: OwnModule}},
		{Builtins, "plain", Traits{Trait: InC | OwnModule}},
		{Builtins, "leave", Traits{Trait: InPython | OwnModule}},
	} {
		directives, err := File{Part: test.part, Text: []byte(text)}.Directives()
		if got := directives.Of(test.name); err != nil || !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s in part %d: %+v, %v; want %+v", test.name, test.part, got, err, test.want)
		}
	}
}

func TestFaultyDirectivesAreRefused(t *testing.T) {
	for _, text := range []string{
		"# pinaka: in-d\ndef f(): ...\n",
		"# pinaka: in-c\nx = 1\n",
		"class C:\n    # pinaka: in-c\n    def f(self): ...\n",
		"# pinaka-module: in-c\n",
	} {
		if _, err := (File{Text: []byte(text)}).Directives(); err == nil {
			t.Errorf("accepted %q", text)
		}
	}
}

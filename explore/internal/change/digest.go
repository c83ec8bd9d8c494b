package change

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"pinaka-go/explore/internal/object"
)

// Digest is equal for two analyses of the same import that give the same answers. It leaves out lines,
// so an edit of a function's body keeps it unless the function may now change something else.
func (a *Analysis) Digest() string {
	if a.digest != "" {
		return a.digest
	}
	facts := []string{fmt.Sprint(a.overwhelmed)}
	add := func(parts ...any) { facts = append(facts, fmt.Sprintln(parts...)) }
	for _, change := range a.Changes {
		for _, site := range change.Sites {
			by := ""
			if site.Function != nil {
				by = site.Function.File + " " + site.Function.QualifiedName
			}
			add("changes", change.number, change.Name, change.Variable, change.StaysInt, by)
		}
	}
	for name, assignments := range a.assignments {
		for _, as := range assignments {
			add("assigns", name, as.Assignment, as.open)
			for _, class := range as.classes {
				add("assigns", name, as.Assignment, identify(class))
			}
		}
	}
	for class, subclasses := range a.subclasses {
		for _, subclass := range subclasses {
			add("derives", identify(class), subclass.Name, subclass.Maker.QualifiedName)
		}
	}
	slices.Sort(facts)
	a.digest = fmt.Sprintf("%.16x", sha256.Sum256(fmt.Appendf(nil, "%q", slices.Compact(facts))))
	return a.digest
}

func identify(class *object.Type) string {
	if body := class.Body(); body != nil {
		return body.File + " " + body.QualifiedName
	}
	return class.Name
}

// numberChanges tells apart the objects that have no name, by the order in which the survey has met them.
func (a *analyser) numberChanges() {
	changed := map[object.Value][]*Change{}
	for _, change := range a.Changes {
		changed[change.Owner] = append(changed[change.Owner], change)
	}
	for number, v := range a.objects {
		for _, change := range changed[v] {
			change.number = number
		}
	}
}

package prove

import (
	"pinaka-go/explore/machine"
	"pinaka-go/explore/object"
)

// Recursion covers every call that a recursive call leads to.
type Recursion struct{ Code *object.Code }

type recursion struct{}

func (a *attempt) called(s *machine.State) {
	for f := s.Frame.Parent; f != nil; f = f.Parent {
		if f.Code == s.Frame.Code && !f.Code.Module.Library {
			a.stops[s], s.Status = atCall, machine.Cut
			return
		}
	}
}

func (a *attempt) call(*machine.State) flow {
	panic(&Obstacle{Why: "recursion is not summarised", final: true})
}
func (a *attempt) noteDepth(*machine.State)          {}
func (p *Proof) describeRecursion(*Recursion) string { return "" }

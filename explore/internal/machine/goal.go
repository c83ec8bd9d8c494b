package machine

import (
	"path/filepath"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/ir"
)

// Reached is the Kind of a path that has come to the goal.
const Reached = "Reached"

// Line is a line of a file, under whichever path that is loaded.
type Line struct {
	File   string
	Number int32
}

// Is reports whether a place is this line.
func (l Line) Is(file string, number int32) bool {
	if number != l.Number || filepath.Base(file) != filepath.Base(l.File) {
		return false
	}
	if file == l.File {
		return true
	}
	ours, _ := filepath.Abs(l.File) // Without a working folder, no file has been loaded.
	theirs, _ := filepath.Abs(file)
	return ours == theirs
}

// stopAtGoal ends the path if the statement that is about to run is the goal. No handler can catch that.
func (m *Machine) stopAtGoal(s *State, code *object.Code, statement int32) {
	if line := code.Statements[statement].Line; s.InBody() && m.Options.Goal.Is(code.File, line) {
		s.Outcome = Outcome{Status: Broken, Kind: Reached, File: code.File, Line: line}
	}
}

// Guide narrows a search to the calls of a function whose arguments meet some conditions. No concrete run heeds it,
// so it may lose failures and cannot make one up.
type Guide struct {
	// Function may come from another loading of its file.
	Function *ir.Function
	Clauses  []ir.Clause
}

// guideFor returns what a call of some code is to meet, or nil. A recursive call is free, and so is
// the one that call_assuming makes once the guide is met.
func (m *Machine) guideFor(code *object.Code) []ir.Clause {
	for _, guide := range m.Options.Guides {
		of := guide.Function
		if of.Name != code.Name || !(Line{of.File, of.Line}).Is(code.File, code.Line) || !m.state.isSymbolic() || !m.state.InBody() {
			continue
		}
		for f := m.state.Frame; f != nil; f = f.Parent {
			if f.Code == code || f == m.state.Frame && f.Code.Name == "call_assuming" {
				return nil
			}
		}
		return guide.Clauses
	}
	return nil
}

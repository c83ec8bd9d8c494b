package machine

import (
	"path/filepath"

	"pinaka-go/explore/internal/object"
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

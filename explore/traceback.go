package explore

import (
	"slices"

	"pinaka-go/explore/internal/entry"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/object"
	"pinaka-go/explore/internal/priority"
)

// isHandedOn runs a failing input once more, and reports whether the callers of the function that fails
// have done nothing but pass the entry point's arguments down to it.
func (a *analysis) isHandedOn(f Finding, input entry.Input, steps int64) bool {
	s, err := a.program.StartWith(input)
	if err != nil {
		return false
	}
	var traceback []machine.Line // from the inside out
	s.Orders, s.Watcher = &machine.Orders{}, &machine.Watcher{
		Statement: func(*machine.State) { traceback = nil },
		Left: func(_ *machine.State, frame *machine.Frame, result object.Value) {
			if result == nil && frame.Code.Module.HasUserLines() {
				traceback = append(traceback, machine.Line{File: frame.Code.File, Number: frame.Instr().Line})
			}
		},
	}
	a.program.Machine.Run(s, steps+1)
	return len(traceback) > 0 && traceback[0].Is(f.File, int32(f.Line)) && !slices.ContainsFunc(traceback[1:], func(line machine.Line) bool {
		source := a.program.Machine.Source(line.File)
		if source == nil {
			return true
		}
		holder, found := source.EntryAt(int(line.Number))
		return !found || !priority.FrameAt(holder, int(line.Number)).HandsOn()
	})
}

package machine

import (
	"slices"

	"pinaka-go/frontend/ir"
)

// Turn is the stretch of a schedule for which one thread runs.
type Turn struct {
	Thread string
	Number int // of the thread: 0 for the main one, and the others in the order of their starts
	// File and Line are where the thread goes on.
	File string
	Line int
	// Lines are the latest of the user's that it runs, and Omitted counts those before them.
	Lines   []TurnLine
	Omitted int
	// Until says how the turn ends. It is zero for the one that fails.
	Until Handover
}

// TurnLine is a line of the user's source.
type TurnLine struct {
	File   string
	Line   int
	Source string
}

// Handover is the end of a turn, in terms that a run on CPython can recognise.
type Handover struct {
	When Moment
	Landmark
	Count int // this is the thread's Count-th arrival at the landmark
}

// Moment relates a handover to its landmark.
type Moment string

// The moments. One that has no landmark is at the start of the turn.
const (
	Before Moment = "before"
	After  Moment = "after"
	Within Moment = "within" // the thread has entered the call, and waits there
	AtEnd  Moment = "end"    // of the thread, with no landmark
)

// Landmark is the instructions of one kind on one line, where CPython has as many as we do.
type Landmark struct {
	File   string
	Line   int
	Action string // "call", or such as "load attribute"
	Name   string // of the attribute or variable
}

var actions = map[ir.Op]string{
	ir.LoadGlobal: "load variable", ir.LoadCell: "load variable", ir.StoreGlobal: "store variable", ir.StoreCell: "store variable",
	ir.GetAttr: "load attribute", ir.SetAttr: "store attribute", ir.GetItem: "load item", ir.SetItem: "store item",
	ir.DeleteItem: "delete item", ir.Next: "next", ir.Call: "call", ir.Return: "return", ir.Yield: "yield",
}

func landmarkAt(f *Frame) Landmark {
	in := f.Instr()
	mark := Landmark{f.Code.File, int(in.Line), actions[in.Op], in.Name}
	if calls(in, ir.CallSpread) || calls(in, ir.ExitWithException) {
		mark.Action = actions[ir.Call]
	}
	return mark
}

// turnLog is the schedule of a concrete run. Such a run is not cloned while its threads run, so the log changes in place.
type turnLog struct {
	turns    []Turn
	arrivals map[arrival]int
	// latest is the landmark that the running thread has last passed in this turn, if any.
	latest Handover
	// hasOperated says, by thread, that its latest instruction has begun an operation.
	hasOperated map[int]bool
}

type arrival struct {
	thread int
	Landmark
}

// newTurnLog begins within the call that starts the first thread. Arrivals are counted from there.
func newTurnLog(s *State) *turnLog {
	file, line := s.Position()
	first := Turn{Thread: mainThreadName, File: file, Line: int(line), Lines: []TurnLine{{File: file, Line: int(line)}}}
	return &turnLog{turns: []Turn{first}, arrivals: map[arrival]int{}, hasOperated: map[int]bool{0: true}}
}

// passing notes that the running thread passes a point.
func (l *turnLog) passing(s *State, isOperation bool) {
	const mostLines = 8
	number, turn := s.threads.running, &l.turns[len(l.turns)-1]
	if l.hasOperated[number] = isOperation; !isOperation {
		if mark := landmarkAt(s.Frame); mark.Action != "" {
			l.arrivals[arrival{number, mark}]++
			l.latest = Handover{After, mark, l.arrivals[arrival{number, mark}]}
		}
	}
	file, line := s.Position()
	here := TurnLine{File: file, Line: int(line)}
	if line == 0 || len(turn.Lines) > 0 && turn.Lines[len(turn.Lines)-1] == here {
		return
	}
	if turn.Line == 0 {
		turn.File, turn.Line = here.File, here.Line
	}
	if turn.Lines = append(turn.Lines, here); len(turn.Lines) > mostLines {
		turn.Lines, turn.Omitted = turn.Lines[1:], turn.Omitted+1
	}
}

// switching ends the running thread's turn, and begins that of another, unless its number is negative.
func (l *turnLog) switching(s *State, next int) {
	l.turns[len(l.turns)-1].Until = l.handover(s)
	if l.latest = (Handover{}); next >= 0 {
		l.turns = append(l.turns, Turn{Thread: s.threads.all[next].name, Number: next})
	}
}

func (l *turnLog) handover(s *State) Handover {
	t, f := s.threads, s.Frame
	if f == nil {
		return Handover{When: AtEnd}
	}
	isOperation := t.current().next != nil
	for f != nil && !f.Code.Module.HasExactFrames() {
		f = f.Parent
	}
	until := l.latest
	switch until.When = After; {
	case isOperation && l.hasOperated[t.running]:
		until.When = Within
	case f != nil && landmarkAt(f).Action != "":
		until = Handover{Before, landmarkAt(f), l.arrivals[arrival{t.running, landmarkAt(f)}]}
		if !isOperation { // else its instruction has been counted
			until.Count++
		}
	}
	return until
}

// Schedule returns the turns of a concrete run.
func (m *Machine) Schedule(s *State) []Turn {
	if s.threads == nil || s.threads.log == nil {
		return nil
	}
	turns := slices.Clone(s.threads.log.turns)
	for n := range turns {
		turns[n].Lines = slices.Clone(turns[n].Lines)
		for at, line := range turns[n].Lines {
			if source := m.Source(line.File); source != nil {
				turns[n].Lines[at].Source = source.Line(line.Line)
			}
		}
	}
	return turns
}

// ScheduleDoubt says why CPython would hardly take the schedule of s, or is empty.
func (s *State) ScheduleDoubt() string {
	if s.threads == nil {
		return ""
	}
	return s.threads.unlikely
}

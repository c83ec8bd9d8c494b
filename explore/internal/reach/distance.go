package reach

import (
	"slices"

	"pinaka-go/explore/internal/machine"
	"pinaka-go/frontend/ir"
)

const (
	// far is the distance of an instruction from which no way is known.
	far = 1 << 30
	// perCall is the distance that each call on the way to the goal counts for.
	perCall = 200
)

// Compass measures how many instructions a state is from a goal, for shortest-distance symbolic
// execution (Ma, Phang, Foster and Hicks, "Directed Symbolic Execution", 2011).
type Compass struct {
	// IsGoal tells the lines that are sought.
	IsGoal func(file string, line int32) bool
	// Calls has, for the name of each function that leads to a goal, the number of further calls that it takes.
	Calls map[string]int

	tables map[*ir.Function][]int
}

// Distance is the least over the frames of s: an outer one goes on once the inner ones have returned.
func (c *Compass) Distance(s *machine.State) int {
	least, resumes := far, int32(0)
	if !s.InBody() || s.Status != machine.Running {
		return 0
	}
	for f := s.Frame; f != nil; f = f.Parent {
		if f.Code.Module.HasUserLines() {
			least, resumes = min(least, c.table(f.Code.Function)[f.PC+resumes]), 1
		}
	}
	return least
}

// table gives the distance from each instruction, and from the end.
func (c *Compass) table(code *ir.Function) []int {
	if table := c.tables[code]; table != nil {
		return table
	}
	table := slices.Repeat([]int{far}, len(code.Code)+1)
	c.markGoals(code, table)
	for changed := true; changed; {
		changed = false
		for pc := len(code.Code) - 1; pc >= 0; pc-- {
			in, next := &code.Code[pc], far
			if in.Op.FallsThrough() {
				next = table[pc+1]
			}
			if in.Op.HasTarget() {
				next = min(next, table[in.Target])
			}
			if in.Handler != ir.NoHandler {
				next = min(next, table[in.Handler]+perCall)
			}
			if next+1 < table[pc] {
				table[pc], changed = next+1, true
			}
		}
	}
	if c.tables == nil {
		c.tables = map[*ir.Function][]int{}
	}
	c.tables[code] = table
	return table
}

func (c *Compass) markGoals(code *ir.Function, table []int) {
	loaded := map[ir.Reg]int{} // the distance that a call of each register has
	for pc := range code.Code {
		in := &code.Code[pc]
		calls, leads := c.Calls[in.Name]
		switch distance, isLoaded := loaded[in.A]; {
		case c.IsGoal(code.File, in.Line):
			table[pc] = 0
		case leads && (in.Op == ir.LoadGlobal || in.Op == ir.GetAttr):
			table[pc], loaded[in.Dst] = perCall*(calls+1), perCall*(calls+1)
		case in.Op == ir.Call && isLoaded:
			table[pc] = distance
			delete(loaded, in.A)
		case in.Op == ir.MakeFunction:
			table[pc] = min(far, c.table(code.Functions[in.N])[0]+perCall)
		}
	}
}

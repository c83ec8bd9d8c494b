package machine

import "pinaka-go/explore/internal/object"

// reachedMark records that some run has reached a statement. A machine's marks form a list, the latest first,
// so that it can go back to what an import had reached without a look at all the code.
type reachedMark struct {
	statement *bool // within a Code.Reached
	earlier   *reachedMark
	count     int
}

func (r *reachedMark) len() int {
	if r == nil {
		return 0
	}
	return r.count
}

// MarkReached sets Code.Reached for a statement.
func (m *Machine) MarkReached(code *object.Code, statement int) {
	if reached := &code.Reached[statement]; !*reached {
		*reached, m.reached = true, &reachedMark{reached, m.reached, m.reached.len() + 1}
	}
}

// moveMarks leaves just the statements of one list marked, where those of another are now.
func moveMarks(from, to *reachedMark) {
	common := to
	for from != common {
		if from.len() > common.len() {
			*from.statement, from = false, from.earlier
		} else {
			common = common.earlier
		}
	}
	for ; to != common; to = to.earlier {
		*to.statement = true
	}
}

package history

// lane is a priority queue of tasks. Of equal ones the latest is first, which spares the solver.
type lane struct {
	tasks []*task
	spent int64
}

func (l *lane) Len() int      { return len(l.tasks) }
func (l *lane) Swap(i, j int) { l.tasks[i], l.tasks[j] = l.tasks[j], l.tasks[i] }
func (l *lane) Push(t any)    { l.tasks = append(l.tasks, t.(*task)) }

func (l *lane) Less(i, j int) bool {
	a, b := l.tasks[i], l.tasks[j]
	return a.cost < b.cost || a.cost == b.cost && a.serial > b.serial
}

func (l *lane) Pop() any {
	last := l.tasks[len(l.tasks)-1]
	l.tasks = l.tasks[:len(l.tasks)-1]
	return last
}

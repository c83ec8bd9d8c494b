package tree

import (
	"slices"

	"pinaka-go/explore/internal/machine"
)

// watchThreads gives each switch a node, and drops the nodes of a search of schedules that starts again.
func (r *Recorder) watchThreads(w *machine.Watcher) {
	restart := w.Restart
	if restart == nil {
		return
	}
	w.Switched = r.switched
	w.Restart = func(root *machine.State) {
		at := positionOf(root).at
		r.nodes -= descendants(at)
		at.Children = nil
		for _, s := range r.states {
			if here := positionOf(s); s.IsSuperseded() {
				here.at = &Node{Parent: at, path: s.Path} // which is in no tree
				s.Tag = here
			}
		}
		r.states = append(slices.DeleteFunc(r.states, (*machine.State).IsSuperseded), root)
		restart(root)
	}
}

func descendants(n *Node) (count int) {
	for _, child := range n.Children {
		count += 1 + descendants(child)
	}
	return count
}

func (r *Recorder) switched(s *machine.State, what string) {
	here := positionOf(s)
	here.at = r.grow(s, Running)
	if file, line := s.Position(); line > 0 {
		here.at.File, here.at.Line = file, int(line)
	}
	here.at.Statement, here.at.Store = "# "+what, here.at.Parent.Store
	s.Tag = here
}

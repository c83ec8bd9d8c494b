package syntax

// arena allocates the commonest parts of a tree in batches, since allocation dominates a parse.
type arena struct {
	names      batch[Name]
	constants  batch[Constant]
	attributes batch[Attribute]
	calls      batch[Call]
	exprs      lists[Expr]
	stmts      lists[Stmt]
	runes      lists[rune]
}

// batch hands out pieces of ever larger arrays.
type batch[T any] struct {
	free []T
	size int
}

func (b *batch[T]) take(n int) []T {
	if len(b.free) < n {
		b.size = min(2*b.size+8, 1024)
		b.free = make([]T, max(n, b.size))
	}
	piece := b.free[:n:n]
	b.free = b.free[n:]
	return piece
}

func (b *batch[T]) new() *T { return &b.take(1)[0] }

// lists builds slices whose length is not known beforehand. Those under way share one stack.
type lists[T any] struct {
	stack []T
	done  batch[T]
}

// begin starts a list, and returns the mark that end needs.
func (l *lists[T]) begin() int { return len(l.stack) }

func (l *lists[T]) add(item T) { l.stack = append(l.stack, item) }

func (l *lists[T]) end(mark int) []T {
	if len(l.stack) == mark {
		return nil
	}
	list := l.done.take(len(l.stack) - mark)
	copy(list, l.stack[mark:])
	l.stack = l.stack[:mark]
	return list
}

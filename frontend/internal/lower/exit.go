package lower

import "pinaka-go/frontend/ir"

// way is how a statement leaves the blocks around it.
type way uint8

const (
	byReturn way = iota
	byBreak
	byContinue
	wayCount
)

// exit is a block that has a say in how it is left.
type exit interface {
	// leave emits the block's part of the way out, and reports whether the outer blocks come next.
	leave(b *builder, how way, value ir.Reg) bool
}

// inside lowers a body within a block.
func (b *builder) inside(block exit, body func()) {
	b.exits = append(b.exits, block)
	body()
	b.exits = b.exits[:len(b.exits)-1]
}

// exit emits `break`, `continue`, or `return value`.
func (b *builder) exit(how way, value ir.Reg) {
	if !b.fallsThrough {
		return
	}
	defer func(before guard) { b.guard = before }(b.guard)
	for i := len(b.exits) - 1; i >= 0; i-- {
		if !b.exits[i].leave(b, how, value) {
			return
		}
	}
	b.emit(ir.Return, noReg, value)
}

// loopExit is the body of a loop.
type loopExit struct {
	statement int
	head, end label
}

func (l *loopExit) leave(b *builder, how way, _ ir.Reg) bool {
	switch how {
	case byBreak:
		b.jump(l.end)
	case byContinue:
		b.mark(l.statement)
		b.jump(l.head)
	default:
		return true
	}
	return false
}

// cleanupExit is a block with a few instructions to run on each way out, under the guard outside it.
type cleanupExit struct {
	outside guard
	cleanUp func()
}

func (c *cleanupExit) leave(b *builder, _ way, _ ir.Reg) bool {
	b.guard = c.outside
	c.cleanUp()
	return true
}

// finallyExit is the part of a try statement before its `finally`, which has a copy for each way.
type finallyExit struct {
	copies [wayCount]label
	result ir.Reg // holds what is being returned
}

func (f *finallyExit) leave(b *builder, how way, value ir.Reg) bool {
	if how == byReturn {
		b.move(f.result, value)
	}
	b.jump(f.copies[how])
	return false
}

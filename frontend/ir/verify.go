package ir

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// helperArity is each helper's number of arguments, or -1 if that varies.
var helperArity = [HelperCount]int{
	ListAppend: 2, ListExtend: 2, ListToTuple: 1, MakeSet: -1, SetAdd: 2, SetUpdate: 2, MakeDict: -1,
	DictUpdate: 2, MergeKeywords: 2, CallSpread: 3, FormatValue: 3, JoinText: -1, BuildClass: 4,
	TypeParameter: 4, GenericBase: -1, TypeAlias: 2, ImportModule: 2, ImportName: 2, ImportAll: 1,
	ExceptionMatches: 2, ContextMethods: 1, ExitWithException: 2, Delegate: 2,
	MatchSequence: 3, MatchFromEnd: 2, MatchMapping: 2, MatchRest: 2, MatchClass: 4,
	Awaiter: 1, AsyncIter: 1, AsyncNext: 1, EndsAsyncFor: 1, AsyncContextMethods: 1,
	StarBegin: 1, StarMatch: 2, StarRaised: 3, StarEnd: 1,
	MakeTemplate: -1, FrameLocals: -1, LoadName: 3, DeleteName: 2,
}

// Verify returns the first way in which the function, its contract or a function inside it breaks
// the rules of this package. Such an error is a fault of the lowering, never of the source.
func (f *Function) Verify() error {
	if err := f.verifyOwn(); err != nil {
		return fmt.Errorf("%s:%d: %s: %w", f.File, f.Line, f.QualifiedName, err)
	}
	seen := map[*Function]bool{}
	for _, inner := range slices.Concat(f.Functions, f.Contract.code()) {
		if seen[inner] {
			continue
		}
		seen[inner] = true
		if err := inner.Verify(); err != nil {
			return err
		}
	}
	return nil
}

func (c *Contract) code() []*Function {
	if c == nil {
		return nil
	}
	var code []*Function
	for _, clause := range slices.Concat(c.Pre, c.Post, c.Invariants, c.Raises) {
		code = append(code, clause.Code)
	}
	return code
}

func (f *Function) verifyOwn() error {
	if f.Signature.Count() > len(f.Variables) || len(f.Variables) > f.Registers {
		return errors.New("too few registers")
	}
	if len(f.Code) == 0 || f.Code[len(f.Code)-1].Op.FallsThrough() {
		return errors.New("control runs off the end")
	}
	for pc := range f.Code {
		in := &f.Code[pc]
		for _, check := range []func(int32, *Instr) string{f.checkOperands, f.checkIndex, f.checkEdges} {
			if problem := check(int32(pc), in); problem != "" {
				return fmt.Errorf("instruction %d (%s, line %d): %s", pc, in.Op, in.Line, problem)
			}
		}
	}
	return errors.Join(f.checkLoops(), f.checkStatements(), f.checkTemporaries())
}

func within[N Reg | int32](n N, length int) bool { return n >= 0 && int(n) < length }

func (f *Function) isOperand(r Reg) bool {
	return within(r, f.Registers) || r.IsConstant() && within(^r, len(f.Constants))
}

func (f *Function) checkOperands(_ int32, in *Instr) string {
	shape := ops[in.Op].operands
	for i, r := range [...]Reg{in.Dst, in.A, in.B, in.C} {
		required, optional := strings.IndexByte(shape, "dabc"[i]) >= 0, strings.IndexByte(shape, "DABC"[i]) >= 0
		if r == NoReg && required || r != NoReg && (!required && !optional || !f.isOperand(r)) {
			return "bad operand " + [...]string{"Dst", "A", "B", "C"}[i]
		}
	}
	if len(in.Args) > 0 && !strings.HasSuffix(shape, "s") || len(in.Names) > len(in.Args) ||
		slices.ContainsFunc(in.Args, func(r Reg) bool { return !f.isOperand(r) }) {
		return "bad arguments"
	}
	writesConstant := false
	in.Writes(func(r Reg) { writesConstant = writesConstant || r < 0 })
	return onlyIf(writesConstant, "writes to a constant")
}

// checkIndex checks what N refers to.
func (f *Function) checkIndex(pc int32, in *Instr) string {
	ok := true
	switch in.Op {
	case Mark:
		ok = within(in.N, len(f.Statements))
	case MakeFunction:
		ok = within(in.N, len(f.Functions)) && len(f.Functions[in.N].Free) == len(in.Args)
	case Runtime:
		ok = within(in.N, int(HelperCount)) && (helperArity[in.N] < 0 || helperArity[in.N] == len(in.Args))
	case Unpack:
		ok = in.N == -1 || within(in.N, len(in.Args))
	case LoopEnter:
		ok = within(in.N, len(f.Loops)) && f.Loops[in.N].Head == pc+1
	case LoopHead:
		ok = within(in.N, len(f.Loops)) && f.Loops[in.N].Head == pc
	case LoopBody:
		ok = within(in.N, len(f.Loops)) && f.Loops[in.N].contains(pc)
	case Yield:
		return onlyIf(!f.IsGenerator && !f.IsAsync, "not in a generator")
	}
	return onlyIf(!ok, "N does not fit")
}

func (l Loop) contains(pc int32) bool { return l.Head <= pc && pc < l.End }

func (f *Function) checkEdges(pc int32, in *Instr) string {
	switch {
	case in.Handler != NoHandler && (!within(in.Handler, len(f.Code)) || f.Code[in.Handler].Op != Catch):
		return "its handler is no catch"
	case in.Handling != NoReg && !within(in.Handling, f.Registers):
		return "bad operand Handling"
	case in.Op == Catch && (pc == 0 || f.Code[pc-1].Op.FallsThrough()):
		return "reached without an exception"
	case !in.Op.HasTarget():
		return ""
	case !within(in.Target, len(f.Code)) || f.Code[in.Target].Op == Catch:
		return "bad target"
	case in.Target > pc:
		return ""
	}
	head := &f.Code[in.Target]
	isLoop := head.Op == LoopHead && f.Loops[head.N].contains(pc)
	isDelegation := head.Op == Runtime && Helper(head.N) == Delegate
	return onlyIf(!isLoop && !isDelegation, "goes back, but not to the head of its loop")
}

func (f *Function) checkLoops() error {
	for i, loop := range f.Loops {
		if !within(loop.Head, len(f.Code)) || f.Code[loop.Head].Op != LoopHead || int(loop.End) > len(f.Code) {
			return fmt.Errorf("loop %d has a bad range", i)
		}
		if p := loop.Parent; p != -1 && (!within(p, i) || !f.Loops[p].contains(loop.Head) || loop.End > f.Loops[p].End) {
			return fmt.Errorf("loop %d is not inside its parent", i)
		}
	}
	return nil
}

func (f *Function) checkStatements() error {
	for i, s := range f.Statements {
		if !within(s.Start, int(s.End)) || int(s.End) > len(f.Code) || f.Code[s.Start].Op != Mark || int(f.Code[s.Start].N) != i {
			return fmt.Errorf("statement %d (line %d) has a bad range", i, s.Line)
		}
	}
	return nil
}

func (f *Function) checkTemporaries() error {
	for _, r := range f.LiveAt(0) {
		if int(r) >= len(f.Variables) {
			return fmt.Errorf("%s may be read before it is written", f.operand(r))
		}
	}
	return nil
}

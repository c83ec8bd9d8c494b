package ir

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// opInfo gives an operation's name and its operands: d for Dst, a, b and c for A, B and C, and s
// for Args. A capital letter is an operand that may be left out.
type opInfo struct{ name, operands string }

var ops = [...]opInfo{
	Mark: {"mark", ""}, Move: {"move", "da"}, Clear: {"clear", "d"},
	LoadGlobal: {"load_global", "d"}, StoreGlobal: {"store_global", "a"}, DeleteGlobal: {"delete_global", ""},
	NewCell: {"new_cell", "dA"}, LoadCell: {"load_cell", "da"}, StoreCell: {"store_cell", "ab"}, ClearCell: {"clear_cell", "a"},
	LoadClassName: {"load_class_name", "daB"},
	Unary:         {"unary", "da"}, Binary: {"binary", "dab"}, Compare: {"compare", "dab"},
	GetAttr: {"get_attr", "da"}, SetAttr: {"set_attr", "ab"}, DeleteAttr: {"delete_attr", "a"},
	GetItem: {"get_item", "dab"}, SetItem: {"set_item", "abc"}, DeleteItem: {"delete_item", "ab"},
	MakeTuple: {"make_tuple", "ds"}, MakeList: {"make_list", "ds"}, MakeSlice: {"make_slice", "dabc"},
	MakeFunction: {"make_function", "dABCs"}, Unpack: {"unpack", "as"},
	Call: {"call", "das"}, Runtime: {"runtime", "Ds"},
	Iter: {"iter", "da"}, Next: {"next", "da"},
	LoopEnter: {"loop_enter", ""}, LoopHead: {"loop_head", ""}, LoopBody: {"loop_body", ""},
	Jump: {"jump", ""}, Branch: {"branch", "a"}, Return: {"return", "a"}, Yield: {"yield", "da"},
	Raise: {"raise", "AB"}, Catch: {"catch", "d"}, Unsupported: {"unsupported", ""},
}

func (op Op) String() string { return ops[op].name }

// String returns a listing of the function, and then of those inside it.
func (f *Function) String() string {
	var out strings.Builder
	f.list(&out)
	return out.String()
}

func (f *Function) list(out *strings.Builder) {
	kind := [...]string{"module", "class", "def", "lambda", "genexpr"}[f.Kind]
	fmt.Fprintf(out, "%s %s(%s)", kind, f.QualifiedName, strings.Join(f.Variables[:f.Signature.Count()], ", "))
	if len(f.Free) > 0 {
		fmt.Fprintf(out, " free(%s)", f.operandList(f.Free...))
	}
	out.WriteByte('\n')
	for pc := range f.Code {
		in := &f.Code[pc]
		fmt.Fprintf(out, "%4d  %s", pc, f.Format(in))
		if in.Handler != NoHandler {
			fmt.Fprintf(out, "  catch@%d", in.Handler)
		}
		if in.Handling != NoReg {
			fmt.Fprintf(out, "  handling %s", f.operand(in.Handling))
		}
		out.WriteByte('\n')
	}
	for i, inner := range f.Functions {
		if slices.Index(f.Functions, inner) == i {
			out.WriteByte('\n')
			inner.list(out)
		}
	}
}

// Format returns the text of one of the function's instructions, without its handler.
func (f *Function) Format(in *Instr) string {
	switch {
	case in.Op == Clear && in.Flag:
		return "del " + f.operand(in.Dst)
	case in.Op == Clear:
		return "clear " + f.operand(in.Dst)
	case in.Op == Unpack:
		targets := f.operands(in.Args)
		if in.N >= 0 {
			targets[in.N] = "*" + targets[in.N]
		}
		return strings.Join(targets, ", ") + " = unpack " + f.operand(in.A)
	case in.Dst != NoReg:
		return f.operand(in.Dst) + " = " + f.operation(in)
	}
	return f.operation(in)
}

func (f *Function) operation(in *Instr) string {
	a, b := f.operand(in.A), f.operand(in.B)
	switch in.Op {
	case Mark:
		return fmt.Sprintf("# %d: %s", in.Line, f.Statements[in.N].Text)
	case Move:
		return a
	case Unary:
		return fmt.Sprintf("%s %s", UnaryOperator(in.N), a)
	case Binary:
		return fmt.Sprintf("%s %s%s %s", a, Operator(in.N), onlyIf(in.Flag, "="), b)
	case Compare:
		return fmt.Sprintf("%s %s %s", a, Comparison(in.N), b)
	case Call:
		args := f.operands(in.Args)
		for i, name := range in.Names {
			at := len(args) - len(in.Names) + i
			args[at] = name + "=" + args[at]
		}
		return fmt.Sprintf("call %s(%s)", a, strings.Join(args, ", "))
	case Runtime:
		return fmt.Sprintf("%s(%s)", Helper(in.N), f.operandList(in.Args...))
	case MakeFunction:
		return fmt.Sprintf("%s %s(%s)%s", in.Op, f.Functions[in.N].Name, f.operandList(in.A, in.B, in.C),
			onlyIf(len(in.Args) > 0, " over "+f.operandList(in.Args...)))
	case LoopEnter, LoopHead, LoopBody:
		return fmt.Sprintf("%s %d", in.Op, in.N)
	case Jump:
		return fmt.Sprintf("jump %d", in.Target)
	case Next:
		return fmt.Sprintf("next %s else jump %d", a, in.Target)
	case Branch:
		return fmt.Sprintf("if %s%s jump %d%s", onlyIf(in.Flag, "not "), a, in.Target, onlyIf(in.N == 1, " first"))
	}
	return f.plainOperation(in)
}

// plainOperation prints the operation's name, then its Name and its operands.
func (f *Function) plainOperation(in *Instr) string {
	text := in.Op.String() + onlyIf(in.Op == Yield && in.Flag, "_from")
	if in.Op == Raise {
		text += [...]string{"", "", "_again", "_assertion"}[in.N]
	}
	var parts []string
	if in.Name != "" && in.Op != LoadCell {
		parts = append(parts, in.Name)
	}
	for _, r := range slices.Concat([]Reg{in.A, in.B, in.C}, in.Args) {
		if r != NoReg {
			parts = append(parts, f.operand(r))
		}
	}
	return strings.TrimSpace(text + " " + strings.Join(parts, ", "))
}

func onlyIf(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func (f *Function) operandList(regs ...Reg) string { return strings.Join(f.operands(regs), ", ") }

func (f *Function) operands(regs []Reg) []string {
	texts := make([]string, len(regs))
	for i, r := range regs {
		texts[i] = f.operand(r)
	}
	return texts
}

// operand prints a variable by its name, with its register if the name recurs, and a temporary as %0, %1...
func (f *Function) operand(r Reg) string {
	switch {
	case r == NoReg:
		return "-"
	case r.IsConstant():
		return formatConstant(f.Constants[^r])
	case int(r) >= len(f.Variables):
		return "%" + strconv.Itoa(int(r)-len(f.Variables))
	}
	name := f.Variables[r]
	return name + onlyIf(slices.Index(f.Variables, name) != int(r), "#"+strconv.Itoa(int(r)))
}

func formatConstant(c Constant) string {
	switch c := c.(type) {
	case nil:
		return "None"
	case bool:
		return onlyIf(c, "True") + onlyIf(!c, "False")
	case Ellipsis:
		return "..."
	case float64:
		text := strconv.FormatFloat(c, 'g', -1, 64)
		return text + onlyIf(!strings.ContainsAny(text, ".eI"), ".0")
	case Str:
		return strconv.Quote(string(c))
	case []byte:
		return "b" + strconv.QuoteToASCII(string(c))
	case Tuple:
		items := make([]string, len(c))
		for i, item := range c {
			items[i] = formatConstant(item)
		}
		return "(" + strings.Join(items, ", ") + onlyIf(len(c) == 1, ",") + ")"
	}
	return fmt.Sprint(c)
}

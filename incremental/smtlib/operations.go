package smtlib

import "pinaka-go/incremental/term"

// standard holds the operations that SMT-LIB has.
var standard = map[term.Op]string{
	term.OpIte: "ite", term.OpNot: "not", term.OpAnd: "and", term.OpOr: "or", term.OpIff: "=", term.OpEq: "=",
	term.OpLe: "<=", term.OpMul: "*", term.OpAbs: "abs",
	term.OpFEq: "fp.eq", term.OpFLt: "fp.lt", term.OpFLe: "fp.leq",
	term.OpIsNaN: "fp.isNaN", term.OpIsInf: "fp.isInfinite", term.OpSignBit: "fp.isNegative",
	term.OpFAdd: "fp.add RNE", term.OpFSub: "fp.sub RNE", term.OpFMul: "fp.mul RNE", term.OpFDiv: "fp.div RNE",
	term.OpFNeg: "fp.neg", term.OpFAbs: "fp.abs", term.OpSqrt: "fp.sqrt RNE",
	term.OpFloor: "fp.roundToIntegral RTN", term.OpCeil: "fp.roundToIntegral RTP",
	term.OpTrunc: "fp.roundToIntegral RTZ", term.OpHalfEven: "fp.roundToIntegral RNE",
}

// A helper is an operation that the script defines, in terms of those that it needs.
type helper struct {
	name, signature, body string
	recursive             bool
	needs                 []term.Op
}

const (
	onInt  = "((a Int)) Int"
	onInts = "((a Int) (b Int)) Int"
)

var helpers = map[term.Op]helper{
	term.OpMin: {name: "py.min", signature: onInts, body: "(ite (<= a b) a b)"},
	term.OpMax: {name: "py.max", signature: onInts, body: "(ite (<= a b) b a)"},
	term.OpFloorDiv: {name: "py.floordiv", signature: onInts,
		body: "(ite (> b 0) (div a b) (ite (< b 0) (div (- a) (- b)) 0))"},
	term.OpMod: {name: "py.mod", signature: onInts,
		body: "(ite (> b 0) (mod a b) (ite (< b 0) (- (mod (- a) (- b))) a))"},
	term.OpPow: {name: "py.pow", signature: onInts, recursive: true, body: "(ite (<= b 0) 1 (* a (py.pow a (- b 1))))"},
	term.OpShl: {name: "py.lshift", signature: onInts, needs: []term.Op{term.OpPow}, body: "(* a (py.pow 2 b))"},
	term.OpShr: {name: "py.rshift", signature: onInts, needs: []term.Op{term.OpPow}, body: "(div a (py.pow 2 b))"},
	term.OpBitAnd: {name: "py.and", signature: onInts, recursive: true,
		body: "(ite (or (= a 0) (= b (- 1))) a (ite (or (= b 0) (= a (- 1))) b " +
			"(+ (* 2 (py.and (div a 2) (div b 2))) (ite (= (mod a 2) 1) (mod b 2) 0))))"},
	term.OpBitOr:  {name: "py.or", signature: onInts, needs: []term.Op{term.OpBitAnd}, body: "(- (+ a b) (py.and a b))"},
	term.OpBitXor: {name: "py.xor", signature: onInts, needs: []term.Op{term.OpBitAnd}, body: "(- (+ a b) (* 2 (py.and a b)))"},
	term.OpBitLength: {name: "py.bit_length", signature: onInt, recursive: true,
		body: "(ite (= a 0) 0 (+ 1 (py.bit_length (div (abs a) 2))))"},
	term.OpBitCount: {name: "py.bit_count", signature: onInt, recursive: true,
		body: "(ite (= a 0) 0 (+ (mod a 2) (py.bit_count (div (abs a) 2))))"},
	term.OpToFloat: {name: "py.float", signature: "((a Int)) Float64", body: "((_ to_fp 11 53) RNE (to_real a))"},
	term.OpToInt: {name: "py.int", signature: "((a Float64)) Int",
		body: "(ite (or (fp.isNaN a) (fp.isInfinite a)) 0 (to_int (fp.to_real (fp.roundToIntegral RTZ a))))"},
	term.OpRatio: {name: "py.truediv", signature: "((a Int) (b Int)) Float64",
		body: "(let ((size ((_ to_fp 11 53) RNE (/ (to_real (abs a)) (to_real (abs b)))))) " +
			"(ite (= b 0) (_ NaN 11 53) (ite (= (< a 0) (< b 0)) size (fp.neg size))))"},
	term.OpFmod: {name: "py.fmod", signature: "((a Float64) (b Float64)) Float64",
		body: "(let ((near (fp.rem (fp.abs a) (fp.abs b)))) " +
			"(let ((size (ite (fp.isNegative near) (fp.add RNE near (fp.abs b)) near))) " +
			"(ite (fp.isNegative a) (fp.neg size) size)))"},
}

func (w *writer) operation(t *term.Term, args []string) string {
	switch op := t.Op(); {
	case op == term.OpConst:
		return constant(t.Value())
	case op == term.OpSum:
		return sum(t, args)
	case standard[op] != "":
		return call(standard[op], args...)
	case op == term.OpFloorDiv && t.Args()[1].Bounds().AllAtLeast(term.N(1)):
		return call("div", args...)
	case op == term.OpMod && t.Args()[1].Bounds().AllAtLeast(term.N(1)):
		return call("mod", args...)
	default:
		return call(w.define(op), args...)
	}
}

// define writes a helper on first use, and returns its name.
func (w *writer) define(op term.Op) string {
	h := helpers[op]
	if w.taken[h.name] {
		return h.name
	}
	w.taken[h.name] = true
	for _, need := range h.needs {
		w.define(need)
	}
	command := "define-fun"
	if h.recursive {
		command = "define-fun-rec"
	}
	w.line("(%s %s %s %s)", command, h.name, h.signature, h.body)
	return h.name
}

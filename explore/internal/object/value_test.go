package object

import (
	"runtime"
	"testing"
)

func TestOperand(t *testing.T) {
	signal := func(v Value) (signal any) {
		defer func() { signal = recover() }()
		Operand[Int](v)
		return nil
	}
	if got := signal(Int(1)); got != nil {
		t.Errorf("an operand of the right type gives %v", got)
	}
	if cut, ok := signal(&Opaque{What: "a socket"}).(Cut); !ok || cut.Kind != Unmodelled {
		t.Errorf("an opaque operand gives %+v, want a cut", cut)
	}
	if _, ok := signal(None).(*runtime.TypeAssertionError); !ok {
		t.Error("an operand of another type is no internal error")
	}
}

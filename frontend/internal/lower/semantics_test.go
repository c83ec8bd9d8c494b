package lower_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pinaka-go/frontend/ir"
	"pinaka-go/testdata/cpython"
)

func TestLoweredCodeBehavesAsOnCPython(t *testing.T) {
	files := must(txtar.ParseFile("testdata/semantics.txtar")).Files
	for _, file := range files[1:] {
		t.Run(file.Name, func(t *testing.T) {
			text := string(file.Data)
			if !strings.HasPrefix(text, "from __future__") {
				text = string(files[0].Data) + text
			}
			job := must(json.Marshal(map[string]any{"Text": text, "Code": export(compile(t, text))}))
			got := cpython.Run(t, string(job), "testdata/interpret.py")
			if want := fmt.Sprintln(strings.Count(text, "def case_"), "cases"); got != want {
				t.Error(got)
			}
		})
	}
}

// exportedFunction is a function as interpret.py reads it.
type exportedFunction struct {
	*ir.Function
	Code      []exportedInstr
	Constants []string
	Functions []exportedFunction
	Contract  any
}

type exportedInstr struct {
	ir.Instr
	Op string
}

func export(f *ir.Function) exportedFunction {
	out := exportedFunction{Function: f}
	for _, in := range f.Code {
		out.Code = append(out.Code, exportedInstr{in, in.Op.String()})
	}
	for _, constant := range f.Constants {
		out.Constants = append(out.Constants, pythonText(constant))
	}
	for _, inner := range f.Functions {
		out.Functions = append(out.Functions, export(inner))
	}
	return out
}

func pythonText(constant ir.Constant) string {
	switch c := constant.(type) {
	case nil:
		return "None"
	case bool:
		return map[bool]string{true: "True", false: "False"}[c]
	case float64:
		return fmt.Sprintf("float('%v')", c)
	case complex128:
		return fmt.Sprintf("complex(%s, %s)", pythonText(real(c)), pythonText(imag(c)))
	case ir.Str:
		return fmt.Sprintf("''.join(map(chr, %s))", must(json.Marshal(append(ir.Str{}, c...))))
	case []byte:
		return fmt.Sprintf("bytes.fromhex('%x')", c)
	case ir.Ellipsis:
		return "..."
	case ir.Tuple:
		text := "("
		for _, item := range c {
			text += pythonText(item) + ","
		}
		return text + ")"
	}
	return fmt.Sprint(constant)
}

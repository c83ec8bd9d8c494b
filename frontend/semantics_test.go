package frontend_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/testdata/cpython"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// compile returns a module whose code has passed the verifier.
func compile(t testing.TB, text string) *frontend.Module {
	t.Helper()
	m, err := frontend.Compile("test.py", []byte(text))
	if err == nil {
		err = m.Code.Verify()
	}
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// askCPython runs a script of testdata on a job in JSON.
func askCPython(t *testing.T, script string, job any) string {
	t.Helper()
	return cpython.Run(t, string(must(json.Marshal(job))), "testdata/"+script)
}

func TestLoweredCodeBehavesAsOnCPython(t *testing.T) {
	files := must(txtar.ParseFile("testdata/semantics.txtar")).Files
	for _, file := range files[1:] {
		t.Run(file.Name, func(t *testing.T) {
			text := string(file.Data)
			if !strings.HasPrefix(text, "from __future__") {
				text = string(files[0].Data) + text
			}
			got := askCPython(t, "interpret.py", map[string]any{"Text": text, "Code": export(compile(t, text).Code)})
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

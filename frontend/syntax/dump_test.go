package syntax

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pinaka-go/testdata/cpython"
)

// answer is a parser's result in the form of testdata/oracle.py: a tree, or "!LINE message".
type answer string

func (a answer) refused() bool { return a[0] == '!' }

func (a answer) line() string {
	line, _, _ := strings.Cut(string(a[1:]), " ")
	return line
}

func askCPython(t *testing.T, sources []string) (answers []answer) {
	t.Helper()
	var encoded [][]byte
	for _, source := range sources {
		encoded = append(encoded, []byte(source))
	}
	input, err := json.Marshal(encoded)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(cpython.Run(t, string(input), "testdata/oracle.py")) {
		answers = append(answers, answer(strings.TrimSuffix(line, "\n")))
	}
	if len(answers) != len(sources) {
		t.Fatalf("%d answers for %d sources", len(answers), len(sources))
	}
	return answers
}

func load(source string) (text string, module *Module, err error) {
	if text, err = Decode("test.py", []byte(source)); err == nil {
		module, err = Parse("test.py", text)
	}
	return text, module, err
}

func askUs(source string) answer {
	text, module, err := load(source)
	if refusal, ok := errors.AsType[*Error](err); ok {
		return answer(fmt.Sprintf("!%d %s", refusal.Line, refusal.Message))
	}
	d := dumper{text: text}
	d.node(module)
	return answer(d.String())
}

// disagreement shows where two answers part. It is empty if they are one tree, or both refusals.
func disagreement(got, want answer) string {
	if got == want || got.refused() && want.refused() {
		return ""
	}
	i := 0
	for i < min(len(got), len(want)) && got[i] == want[i] {
		i++
	}
	i = max(i-100, 0)
	return fmt.Sprintf("\n got %.220s\nwant %.220s", got[i:], want[i:])
}

type dumper struct {
	strings.Builder
	text string
}

var operatorNames = strings.Fields(`- add sub mult matmult div mod pow lshift rshift bitor bitxor bitand floordiv
	invert not uadd usub and or eq noteq lt lte gt gte is isnot in notin`)

func (d *dumper) printf(format string, args ...any) { _, _ = fmt.Fprintf(d, format, args...) }

func (d *dumper) value(v reflect.Value) {
	switch value := v.Interface().(type) {
	case nil:
		d.WriteString("None")
	case Node:
		d.node(value)
	case Operator:
		d.printf("(%s)", operatorNames[value])
	case Context:
		d.WriteString([]string{Store: "(store)", Del: "(del)"}[value])
	case bool:
		d.WriteString("1")
	default:
		if v.Kind() == reflect.Slice {
			d.list(v.Len(), func(i int) { d.value(v.Index(i)) })
		} else {
			d.printf("%v", value)
		}
	}
}

func (d *dumper) list(size int, item func(int)) {
	d.WriteByte('[')
	for i := range size {
		if i > 0 {
			d.WriteByte(',')
		}
		item(i)
	}
	d.WriteByte(']')
}

func (d *dumper) node(node Node) {
	v := reflect.ValueOf(node).Elem()
	d.WriteString("(" + strings.ToLower(v.Type().Name()))
	defer d.WriteString(")")
	var fields []string
	for i := 1; i < v.NumField(); i++ {
		switch name := v.Type().Field(i).Name; {
		case v.Field(i).IsZero(), !v.Type().Field(i).IsExported():
		case name == "Async" || name == "Star" || name == "Kind":
			d.WriteString(" " + strings.ToLower(name) + "=")
			d.value(v.Field(i))
		default:
			fields = append(fields, name)
		}
	}
	d.span(node)
	switch node := node.(type) {
	case *Constant:
		d.WriteString(" " + dumpConstant(node.Value))
	case *MatchSingleton:
		d.WriteString(" " + dumpConstant(node.Value))
	case *JoinedStr:
		d.WriteByte(' ')
		d.list(len(node.Values), func(i int) { d.fStringPiece(node.Values[i]) })
	default:
		slices.SortFunc(fields, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
		for _, name := range fields {
			d.WriteString(" " + strings.ToLower(name) + "=")
			d.value(v.FieldByName(name))
		}
	}
}

func (d *dumper) fStringPiece(piece Expr) {
	if text, ok := piece.(*Constant); ok {
		d.WriteString(dumpConstant(text.Value))
	} else {
		d.node(piece)
	}
}

func (d *dumper) span(node Node) {
	switch node.(type) {
	case *Module, *Arguments, *WithItem, *Comprehension, *MatchCase: // CPython gives them no position
	default:
		s := node.Pos()
		d.printf(" %d:%d-%d:%d", s.Line, d.byteColumn(s.Start, s.Column), s.EndLine, d.byteColumn(s.End, s.EndColumn))
	}
}

// byteColumn returns CPython's column for an offset, or -1 if our column does not match the offset.
func (d *dumper) byteColumn(offset, column int32) int {
	before := d.text[strings.LastIndexByte(d.text[:offset], '\n')+1 : offset]
	if utf8.RuneCountInString(before)+1 != int(column) {
		return -1
	}
	return len(before)
}

func dumpConstant(value any) string {
	switch value := value.(type) {
	case nil:
		return "none"
	case Ellipsis:
		return "ellipsis"
	case Str:
		encoded, _ := binary.Append(nil, binary.BigEndian, []rune(value))
		return fmt.Sprintf("s%x", encoded)
	case []byte:
		return fmt.Sprintf("b%x", value)
	case float64:
		return fmt.Sprintf("f%016x", math.Float64bits(value))
	case complex128:
		return "c" + dumpConstant(real(value)) + dumpConstant(imag(value))
	case int64:
		return fmt.Sprintf("i%x", value)
	case *big.Int:
		if !value.IsInt64() {
			return fmt.Sprintf("i%x", value)
		}
		return "a needless big.Int"
	}
	return fmt.Sprint(value)
}

package machine

import (
	"slices"

	"pinaka-go/explore/internal/input"
	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend"
)

// The prelude's package _testing runs a test. Its draws are choices like those of the world, and a concrete
// run keeps a record of them, and of the arguments that it has made from them.

// TestRecord is one thing that a concrete run of a test has recorded.
type TestRecord struct {
	Kind       TestRecordKind
	Name, Text string
}

// TestRecordKind is spelt as the prelude spells it.
type TestRecordKind string

// The kinds of record.
const (
	RawDraw    TestRecordKind = "draw"      // a value of a domain
	Callee     TestRecordKind = "callee"    // an expression for the test's function
	Argument   TestRecordKind = "argument"  // one that pytest supplies
	Parameter  TestRecordKind = "parameter" // the request.param of a fixture
	Generated  TestRecordKind = "generated" // an argument that Hypothesis supplies
	Inexact    TestRecordKind = "inexact"   // the text of that argument is no expression
	DrawInBody TestRecordKind = "shown"     // a result of data.draw()
)

type testRecord struct {
	TestRecord
	earlier *testRecord
}

func (s *State) recordForTest(record TestRecord) {
	if s.isConcrete() {
		s.testRecord = &testRecord{record, s.testRecord}
	}
}

// TestRecords returns those of a concrete run, in order.
func (s *State) TestRecords() (records []TestRecord) {
	for r := s.testRecord; r != nil; r = r.earlier {
		records = append(records, r.TestRecord)
	}
	slices.Reverse(records)
	return records
}

// testIntrinsics are declared in _pinaka/native/testing.pyi.
func (m *Machine) testIntrinsics() map[string]object.NativeFunc {
	return map[string]object.NativeFunc{
		"draw_from(domain)": func(c *object.Context, args []object.Value) object.Value {
			value := m.choose(input.DomainShape(c, args[0]), Outside)
			m.state.recordForTest(TestRecord{Kind: RawDraw, Text: m.state.choices.Text})
			return value
		},
		"record_for_test(kind, name, text)": func(c *object.Context, args []object.Value) object.Value {
			defer c.Quoting()()
			text := func(at int) string {
				return string(object.Operand[*object.Str](args[at]).Concrete(c, "a test's argument"))
			}
			m.state.recordForTest(TestRecord{TestRecordKind(text(0)), text(1), text(2)})
			return object.None
		},
		"literal_of(value)": func(c *object.Context, args []object.Value) object.Value {
			defer c.Quoting()()
			text, exact := object.ShowExactly(c, args[0])
			return object.NewPair(object.NewStr(text), object.Bool(exact))
		},
	}
}

// Conftests returns the modules that pytest imports before the main one, outermost first.
func (im *Importer) Conftests(s *State, main *object.Module) (modules []*object.Module) {
	for _, lineage := range conftestsOf(im.sources[main].source, s.finder) {
		modules = append(modules, im.machine.registerLineage(lineage).module)
	}
	return modules
}

func conftestsOf(main *frontend.Module, finder *frontend.Finder) (lineages [][]frontend.Location) {
	for _, file := range main.Conftests() {
		lineage := []frontend.Location{{Name: "conftest", File: file}} // its import will say why it cannot be read
		if source, err := finder.Load(file); err == nil {
			lineage = finder.Lineage(source)
		}
		lineages = append(lineages, lineage)
	}
	return lineages
}

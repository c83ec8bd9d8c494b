package machine

import (
	"reflect"
	"testing"
)

// eachMap visits the maps among the fields of a struct, and of the structs within it.
func eachMap(v reflect.Value, visit func(name string, field reflect.Value)) {
	for field, value := range v.Fields() {
		switch value = reflect.NewAt(field.Type, value.Addr().UnsafePointer()).Elem(); value.Kind() {
		case reflect.Map:
			visit(field.Name, value)
		case reflect.Struct:
			eachMap(value, visit)
		default:
		}
	}
}

// A map that a snapshot shared with its machine would carry what one file has done over to the next.
func TestASnapshotSharesNoMap(t *testing.T) {
	var both struct {
		Machine
		Importer
	}
	made := map[uintptr]bool{}
	eachMap(reflect.ValueOf(&both).Elem(), func(_ string, field reflect.Value) {
		field.Set(reflect.MakeMap(field.Type()))
		made[field.Pointer()] = true
	})
	copies := both
	copies.Machine, copies.Importer = both.Machine.detached(), both.Importer.detached()
	copies.adopt(&Machine{})
	eachMap(reflect.ValueOf(&copies).Elem(), func(name string, field reflect.Value) {
		if made[field.Pointer()] && name != "ranOnImport" { // which takeSnapshot copies itself
			t.Errorf("detached must clone %s, or adopt must take it over", name)
		}
	})
}

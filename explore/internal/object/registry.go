package object

// A Registry is where a library written in Go adds its functions. Such a library is a client of this
// package: it offers a func Install(*Registry), and package native lists it.
type Registry struct {
	builtins   map[string]Value
	intrinsics map[string]Value
}

// Install lets each library add its functions. All workers share them and read them without a lock,
// so Install must return before the first Context is made.
func Install(libraries ...func(*Registry)) {
	r := &Registry{builtins, intrinsics}
	for _, install := range libraries {
		install(r)
	}
}

// Builtins adds functions that every program can name.
func (r *Registry) Builtins(functions Natives) { defineIn(r.builtins, functions) }

// Intrinsics adds functions that only the prelude can name, by importing them from _pinaka.
func (r *Registry) Intrinsics(functions Natives) { defineIn(r.intrinsics, functions) }

// Methods adds methods to a builtin class.
func (*Registry) Methods(class *Type, methods Natives) { class.define(methods) }

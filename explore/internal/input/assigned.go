package input

import (
	"fmt"
	"slices"

	"pinaka-go/explore/internal/object"
	"pinaka-go/frontend/infer"
)

// Not every field is written as `self.x = ...` in its class. These are the others: what a descriptor
// stores, and what any function of the loaded source sets, by name or by setattr.

// readStorage adds the field in which a data descriptor keeps what is assigned to it: one whose name
// the descriptor holds, or else that of the descriptor itself.
func (a *Annotations) readStorage(shape *instanceShape, owner *object.Type, field *infer.Field, alwaysSet []string) {
	descriptor, ok := shape.class.Provision(a.Context, field.Name).(*object.Instance)
	if !ok || !object.IsDataDescriptor(a.Context, descriptor) {
		return
	}
	names := []string{field.Name, "_" + field.Name}
	for _, part := range object.Attributes(a.Context, descriptor) {
		if name, ok := part.Value.(*object.Str); ok {
			names = append(names, name.Name())
		}
	}
	for _, name := range slices.Backward(names) {
		isFree := name == field.Name || shape.class.Provision(a.Context, name) == nil
		if isFree && shape.field(name) == nil && shape.future.Assigned(shape.class, name).Possible {
			made := &fieldShape{name: name, optional: name == field.Name || !slices.Contains(alwaysSet, name)}
			shape.fields = append(shape.fields, made)
			a.readField(made, shape.class, owner, field)
		}
	}
}

// readAssigned adds the fields that hide a class's default, and those that other code is seen to set.
// Any field may lose its value, or get None, there too.
func (a *Annotations) readAssigned(shape *instanceShape) {
	names := shape.future.Named(shape.class)
	for _, owner := range shape.class.MRO {
		for _, part := range object.Attributes(a.Context, owner) {
			if isDefault(a.Context, part.Value) {
				names = append(names, part.Name)
			}
		}
	}
	for _, name := range names {
		shared := shape.class.Provision(a.Context, name)
		if shape.field(name) == nil && !object.IsDunder(name) && !object.IsDataDescriptor(a.Context, shared) &&
			shape.future.Assigned(shape.class, name).Possible {
			shape.fields = append(shape.fields, a.assignedField(shape.class, name, shared))
		}
	}
	for _, field := range shape.fields {
		assigned := shape.future.Assigned(shape.class, field.name)
		field.optional = field.optional || assigned.Deleted
		field.shape = a.orNone(field.shape, assigned.None && assigned.Seen)
	}
}

// isDefault reports whether a class's attribute is a plain value, and no method or descriptor.
func isDefault(c *object.Context, attribute object.Value) bool {
	switch v := attribute.(type) {
	case *object.Function, *object.Property, *object.StaticMethod, *object.ClassMethod, *object.Type, *object.Opaque:
		return false
	case *object.Instance:
		return v.Type().Provision(c, "__get__") == nil
	}
	return !object.IsSlot(attribute)
}

// assignedField has the type of the class's default, where that is a scalar.
func (a *Annotations) assignedField(class *object.Type, name string, shared object.Value) *fieldShape {
	made := &fieldShape{name: name, optional: true, shape: strayShape(class, name)}
	if shared != nil && isDefault(a.Context, shared) && object.MergeClass(shared) != nil {
		a.Use = nil
		made.shape = OrOpaque(func() Shape { return a.Shape(shared.Type()) })
		made.note = fmt.Sprintf("%s.%s: %s (not annotated)", class.Name, name, made.shape)
		a.Sources.Guess(made.shape)
	}
	return made
}

func strayShape(class *object.Type, name string) Shape {
	return OpaqueShape(fmt.Sprintf("the field %s.%s, which has no declared type and may be set from outside,", class.Name, name), "")
}

// strayField returns a field that the class knows nothing of, if some function may set it, or nil.
func (s *instanceShape) strayField(c *object.Context, name string) *fieldShape {
	shared := s.class.Provision(c, name)
	if object.IsDunder(name) || !object.IsSlot(shared) && (shared != nil || !s.class.HasDict()) || !s.future.Assigned(s.class, name).Possible {
		return nil
	}
	return &fieldShape{name: name, optional: true, shape: strayShape(s.class, name)}
}

// readKeywords lets a counterexample set fields through the ** parameter of a constructor that uses setattr.
func (a *Annotations) readKeywords(shape *instanceShape) {
	init, ok := shape.class.Provision(a.Context, "__init__").(*object.Function)
	if !ok || !init.Code.Signature.VarKeywords || !shape.future.Assigned(shape.class, object.AnyName).Possible {
		return
	}
	var annotation object.Value
	if init.Annotations != nil {
		annotation = init.Annotations.Lookup(a.Context, init.Code.Variables[init.Code.Signature.Count()-1])
	}
	for _, field := range shape.fields {
		isTaken := func(p constructorParameter) bool { return p.field == field.name || p.name == field.name }
		if !field.optional || isOpaque(field.shape) || slices.ContainsFunc(shape.parameters, isTaken) {
			continue
		}
		keyword := constructorParameter{name: field.name, field: field.name, shape: field.shape, held: field.shape, byKeyword: true, fallback: " "}
		if annotation != nil {
			a.Scope, a.Use = init.Code.Module, nil
			keyword.shape = OrOpaque(func() Shape { return a.Shape(annotation) })
		}
		if !isOpaque(keyword.shape) {
			shape.parameters = append(shape.parameters, keyword)
		}
	}
}

// mayChange reports whether what an instance holds may change once it has been made.
func (s *instanceShape) mayChange() bool {
	return slices.ContainsFunc(s.fields, func(field *fieldShape) bool {
		isScalar := !slices.ContainsFunc(membersOf(field.shape), func(member Shape) bool { return member != NoneShape && member.uniform() == nil })
		return !isScalar || s.future.Assigned(s.class, field.name).Later
	})
}

// MayHaveChanged reports whether a value is an input object that an earlier call may have seen in another state.
func MayHaveChanged(c *object.Context, v object.Value) bool {
	x, ok := v.(*object.Instance)
	if !ok {
		return false
	}
	lazy, ok := x.LazyFields().(*inputFields)
	return ok && !IsValue(c, x) && lazy.mayChange()
}

// readCaches adds a field for each cached_property, or descriptor like it, if the object may change
// after it has been computed. Else computing it again gives the same.
func (a *Annotations) readCaches(shape *instanceShape) {
	changes := shape.mayChange()
	for _, owner := range shape.class.MRO {
		for _, part := range object.Attributes(a.Context, owner) {
			cache, ok := shape.class.Provision(a.Context, part.Name).(*object.Instance)
			if !ok || isDefault(a.Context, cache) || object.IsDataDescriptor(a.Context, cache) || shape.field(part.Name) != nil {
				continue
			}
			assigned := shape.future.Assigned(shape.class, part.Name)
			if assigned.Seen || changes && (assigned.Possible || cache.Type().IsLibrary() && cache.Type().Name == "cached_property") {
				shape.fields = append(shape.fields, &fieldShape{name: part.Name, optional: true, shape: a.cachedShape(shape.class, part.Name, cache)})
			}
		}
	}
}

// cachedShape is what the function that a descriptor holds is declared to return.
func (a *Annotations) cachedShape(class *object.Type, name string, descriptor *object.Instance) Shape {
	for _, part := range object.Attributes(a.Context, descriptor) {
		if f, ok := part.Value.(*object.Function); ok && f.Annotations != nil && f.Annotations.Lookup(a.Context, "return") != nil {
			a.Scope, a.Use = f.Code.Module, nil
			return OrOpaque(func() Shape { return a.Shape(f.Annotations.Lookup(a.Context, "return")) })
		}
	}
	return OpaqueShape(fmt.Sprintf("an earlier value of %s.%s, which has no declared type,", class.Name, name), "")
}

package infer

import "pinaka-go/frontend/syntax"

// Bases returns the source of each base in the class's header, but for calls, which must not run twice.
func (c *Class) Bases() []string {
	var texts []string
	for _, base := range c.def.Bases {
		if _, called := base.(*syntax.Call); !called {
			texts = append(texts, c.file.Text(base))
		}
	}
	return texts
}

// TypeParameters returns the names in the class's `[T]` clause.
func (c *Class) TypeParameters() []string { return parameterNames(c.def.TypeParams) }

// AliasParameters returns the names in the `[T]` clause of a `type` statement.
func (f *File) AliasParameters(name string) (names []string) {
	syntax.Inspect(f.source.Syntax, func(node syntax.Node) bool {
		if alias, ok := node.(*syntax.TypeAlias); ok && alias.Name.ID == name {
			names = parameterNames(alias.TypeParams)
		}
		return names == nil
	})
	return names
}

func parameterNames(parameters []*syntax.TypeParam) (names []string) {
	for _, parameter := range parameters {
		names = append(names, parameter.Name)
	}
	return names
}

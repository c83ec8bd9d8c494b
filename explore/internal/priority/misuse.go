package priority

import (
	"slices"
	"strings"
	"unicode"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// preparers are the methods that Python calls before an object of their class is used.
var preparers = []string{"__enter__", "__aenter__", "__set_name__"}

// Unprepared tells the failure to read a field that only one of those sets.
func Unprepared(source *frontend.Module, kind, message string) (why string) {
	for _, entry := range source.Entries() {
		if kind != "AttributeError" || !slices.Contains(preparers, entry.Def.Name) {
			continue
		}
		syntax.Inspect(entry.Def, func(node syntax.Node) bool {
			if field, ok := node.(*syntax.Attribute); ok && field.Ctx == syntax.Store && strings.HasSuffix(message, "has no attribute '"+field.Attr+"'") {
				why = "the object is used before " + entry.Def.Name + " has set " + field.Attr
			}
			return why == ""
		})
	}
	return why
}

// PrivateClass returns the first private class that some expressions call, or "".
func PrivateClass(expressions ...string) (class string) {
	for _, text := range expressions {
		tree, _ := syntax.ParseExpr("<expression>", text) // they have been run
		syntax.Inspect(tree, func(node syntax.Node) bool {
			if call, ok := node.(*syntax.Call); ok && class == "" {
				if name := []rune(syntax.LastName(call.Func)); len(name) > 1 && name[0] == '_' && unicode.IsUpper(name[1]) {
					class = string(name)
				}
			}
			return class == ""
		})
	}
	return class
}

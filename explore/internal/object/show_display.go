package object

import "strings"

// Display writes a list or a tuple of expressions.
func Display(class *Type, items []string) string {
	switch text := strings.Join(items, ", "); {
	case class == ListType:
		return "[" + text + "]"
	case len(items) == 1:
		return "(" + text + ",)"
	default:
		return "(" + text + ")"
	}
}

// DisplayTable writes a dict, or a set of the keys.
func DisplayTable(class *Type, keys, items []string) string {
	if class == DictType {
		for i := range keys {
			keys[i] += ": " + items[i]
		}
	}
	switch text := "{" + strings.Join(keys, ", ") + "}"; {
	case class != DictType && len(keys) == 0:
		return class.Name + "()"
	case class == FrozenSetType:
		return "frozenset(" + text + ")"
	default:
		return text
	}
}

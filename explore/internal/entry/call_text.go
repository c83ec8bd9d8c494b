package entry

import "strings"

// CallText writes the call of the entry point with an input's values; of a script it is empty.
// A decorator's wrapper may have other names for the parameters, so it gets what it can by position.
func (p *Program) CallText(values []string) string { return p.callText(values, false) }

// TypedCallText is CallText without the arguments that only a default may be, since they lie outside
// their annotations. It keeps one where later positions, or a decorator's wrapper, may need it.
func (p *Program) TypedCallText(values []string) string { return p.callText(values, !p.decorated) }

func (p *Program) callText(values []string, omits bool) string {
	if p.Function == "" {
		return ""
	}
	signature := p.Code.Signature
	var positional, keywords []string
	needed := 0 // of the positional ones
	for at, parameter := range p.Parameters {
		if parameter.Shape == nil {
			continue
		}
		value, given := values[0], len(positional)
		omitted := omits && parameter.foreignDefault != "" && value == parameter.foreignDefault
		switch values = values[1:]; {
		case signature.VarKeywords && at == signature.Count()-1:
			keywords = appendStarred(keywords, "**", value)
		case at >= signature.Positional+signature.KeywordOnly:
			positional = appendStarred(positional, "*", value)
		case at < signature.PositionalOnly, at == 0 && p.takesInstance(), at < signature.Positional && (signature.VarArgs || p.decorated):
			positional = append(positional, value)
		case !omitted:
			keywords = append(keywords, parameter.Name+"="+value)
		}
		if len(positional) > given && !omitted {
			needed = len(positional)
		}
	}
	return p.writeCall(append(positional[:needed], keywords...))
}

func appendStarred(args []string, stars, value string) []string {
	if value == "()" || value == "{}" {
		return args
	}
	return append(args, stars+value)
}

// writeCall writes the call of the entry point, given the text of each argument.
func (p *Program) writeCall(args []string) string {
	switch p.form {
	case enteredAndLeft:
		return "((_manager := " + p.text + "(" + strings.Join(args, ", ") + ")).__enter__(), _manager.__exit__(None, None, None))"
	case dispatched:
		return args[0] + "." + p.def.Name + "(" + strings.Join(args[1:], ", ") + ")"
	case readAsProperty:
		return args[0] + "." + p.def.Name
	}
	return p.text + "(" + strings.Join(args, ", ") + ")"
}

package lsp

import (
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"pinaka-go/frontend"
	"pinaka-go/frontend/syntax"
)

// codeActions offers three answers to each finding in the range: rule its input out, pin it in a test, or accept it.
func (s *Server) codeActions(p *protocol.CodeActionParams) []protocol.CommandOrCodeAction {
	actions, d := []protocol.CommandOrCodeAction{}, s.documents[p.TextDocument.URI]
	if d == nil {
		return actions
	}
	for _, m := range d.marks() {
		if m.line <= int(p.Range.Start.Line) || m.line > int(p.Range.End.Line)+1 {
			continue
		}
		offer := func(title string, edit *protocol.WorkspaceEdit) {
			if edit != nil {
				actions = append(actions, &protocol.CodeAction{
					Title: title, Kind: new(protocol.CodeActionKindQuickFix), Diagnostics: []protocol.Diagnostic{d.diagnosticOf(m)}, Edit: edit,
				})
			}
		}
		if entry, ok := d.module.Entry(nameOf(m.result)); ok {
			offer("Add the precondition "+m.Precondition+" to "+entry.Name, d.addPrecondition(entry, m.Precondition))
			offer("Add a regression test for this "+m.Kind, d.addTest(entry, m))
		}
		offer("Ignore failures on this line", d.addIgnore(m))
	}
	return actions
}

func (d *document) insert(at protocol.Position, text string) *protocol.WorkspaceEdit {
	edit := protocol.TextEdit{Range: protocol.Range{Start: at, End: at}, NewText: strings.ReplaceAll(text, "\n", d.newline())}
	return &protocol.WorkspaceEdit{Changes: map[uri.URI][]protocol.TextEdit{d.uri: {edit}}}
}

// addIgnore declines a line that cannot end in a comment: one that goes on with a backslash, or within a string.
func (d *document) addIgnore(m mark) *protocol.WorkspaceEdit {
	isWithinString := false
	syntax.Inspect(d.module.Syntax, func(node syntax.Node) bool {
		switch node.(type) {
		case *syntax.Constant, *syntax.JoinedStr:
			isWithinString = isWithinString || int(node.Pos().Line) <= m.line && m.line < int(node.Pos().EndLine)
		}
		return true
	})
	if isWithinString || strings.HasSuffix(d.line(m.line), `\`) {
		return nil
	}
	return d.insert(endOf(m.line, d.line(m.line)), "  # pinaka: ignore")
}

// addPrecondition writes a `pre:` line at the end of the docstring, or in a new one.
func (d *document) addPrecondition(entry frontend.Entry, condition string) *protocol.WorkspaceEdit {
	first := entry.Def.Body[0].Pos()
	indent := indentOf(d.line(int(first.Line)))
	// In a docstring these would need an escape, and a clause is read as it is typed.
	if condition == "" || strings.ContainsAny(condition, `\`) || strings.Contains(condition, `"""`) || strings.Contains(condition, "'''") {
		return nil
	}
	if entry.Code.Doc == nil {
		line := syntax.FirstLine(entry.Def.Body[0])
		if int(first.Column) != len(indent)+1 { // The body is on the line of the def.
			return nil
		}
		return d.insert(endOf(line, ""), indent+`"""`+"\n"+indent+"pre: "+condition+"\n"+indent+`"""`+"\n")
	}
	docstring := d.module.Text[first.Start:first.End]
	if !strings.HasSuffix(docstring, `"""`) && !strings.HasSuffix(docstring, "'''") {
		return nil
	}
	last := int(first.EndLine)
	beforeQuotes := string([]rune(d.line(last))[:int(first.EndColumn)-1-len(`"""`)])
	if strings.TrimSpace(beforeQuotes) == "" {
		return d.insert(endOf(last, ""), "\n"+indent+"pre: "+condition+"\n")
	}
	return d.insert(endOf(last, beforeQuotes), "\n\n"+indent+"pre: "+condition+"\n"+indent)
}

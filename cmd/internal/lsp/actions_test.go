package lsp

import (
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/frontend"
)

// The server as a whole is driven by Neovim, in cmd/pinaka-go/testdata/script/lsp.txtar.

func opened(t *testing.T, text string) *document {
	d := newDocument(uri.File("/prog.py"), 1, text)
	var err error
	if d.module, err = frontend.Compile(d.path(), d.asSaved()); err != nil {
		t.Fatal(err)
	}
	return d
}

// applied returns the text after an insertion, or "" if none is offered.
func applied(d *document, edit *protocol.WorkspaceEdit) string {
	if edit == nil {
		return ""
	}
	change, lines := edit.Changes[d.uri][0], strings.SplitAfter(d.text, "\n")
	at := change.Range.Start
	units := utf16.Encode([]rune(lines[at.Line]))
	lines[at.Line] = string(utf16.Decode(units[:at.Character])) + change.NewText + string(utf16.Decode(units[at.Character:]))
	return strings.Join(lines, "")
}

func TestAddPrecondition(t *testing.T) {
	for before, want := range map[string]string{
		"def f(n):\r\n\treturn 1\r\n":             "def f(n):\r\n\t\"\"\"\r\n\tpre: n > 0\r\n\t\"\"\"\r\n\treturn 1\r\n",
		"def f(n):\n  '''𝄞.'''\n":                 "def f(n):\n  '''𝄞.\n\n  pre: n > 0\n  '''\n",
		"def f(n):\n  '''A.\n  '''\n":             "def f(n):\n  '''A.\n\n  pre: n > 0\n  '''\n",
		"def f(n):\n  @g\n  def h(): pass\n":      "def f(n):\n  \"\"\"\n  pre: n > 0\n  \"\"\"\n  @g\n  def h(): pass\n",
		"def f(n): return 1\n":                    "",
		"def f(n):\n  'A.'\n":                     "",
		"# coding: ascii\ndef f(n):\n  '''é'''\n": "# coding: ascii\ndef f(n):\n  '''é\n\n  pre: n > 0\n  '''\n",
	} {
		d := opened(t, before)
		if got := applied(d, d.addPrecondition(d.module.Entries()[0], "n > 0")); got != want {
			t.Errorf("%q becomes %q, want %q", before, got, want)
		}
	}
}

func TestNoCommentWhereItWouldChangeTheCode(t *testing.T) {
	for before, want := range map[string]string{
		"x = 1 // 0\n":             "x = 1 // 0  # pinaka: ignore\n",
		"x = 1 // \\\n 0\n":        "",
		"x = 1 // len('''\n''')\n": "",
	} {
		d := opened(t, before)
		if got := applied(d, d.addIgnore(mark{Finding: &report.Finding{}, line: 1})); got != want {
			t.Errorf("%q becomes %q, want %q", before, got, want)
		}
	}
}

func TestNamesAddNoCodeToARegressionTest(t *testing.T) {
	for _, test := range []struct{ file, kind, want string }{
		{"prog.py", "A():\n    pass\ndef b", "from prog import f\n\n\ndef test_f_raises_no_A_pass_def_b():\n    f()\n"},
		{"os import sep; print(sep) #.py", "KeyError", ""},
		{"a.b.py", "KeyError", ""},
	} {
		d := newDocument(uri.File(filepath.Join(t.TempDir(), test.file)), 1, "def f(): pass\n")
		var err error
		if d.module, err = frontend.Compile(d.path(), d.asSaved()); err != nil {
			t.Fatal(err)
		}
		got := ""
		if edit := d.addTest(d.module.Entries()[0], mark{Finding: &report.Finding{Kind: test.kind, Input: report.Input{Call: new("f()")}}}); edit != nil {
			got = edit.DocumentChanges[1].(*protocol.TextDocumentEdit).Edits[0].(*protocol.TextEdit).NewText
		}
		if got != test.want {
			t.Errorf("%q in %q gives %q, want %q", test.kind, test.file, got, test.want)
		}
	}
}

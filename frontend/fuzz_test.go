package frontend_test

import (
	"errors"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"pinaka-go/frontend"
)

// FuzzCompile requires that a source is refused with an *Error, or gives code that passes the verifier.
func FuzzCompile(f *testing.F) {
	for _, archive := range []string{"internal/lower/testdata/semantics.txtar", "internal/lower/testdata/listings.txtar"} {
		for _, file := range must(txtar.ParseFile(archive)).Files {
			f.Add(string(file.Data))
		}
	}
	f.Add("import deal\n@deal.pre(lambda _: _.n)\ndef f(n):\n '''\n pre: (n and # a\n  n)\n post:\n  _\n  or n\n raises: E\n '''")
	f.Fuzz(func(t *testing.T, source string) {
		m, err := frontend.Compile("test.py", []byte(source))
		if err == nil {
			m.Entries()
			err = m.Code.Verify()
		}
		if _, refused := errors.AsType[*frontend.Error](err); err != nil && !refused {
			t.Fatal(err)
		}
	})
}

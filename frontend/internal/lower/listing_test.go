package lower_test

import (
	"flag"
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

var update = flag.Bool("update", false, "rewrite the listings in testdata")

// In listings.txtar each program is followed by the listing of the function that it defines last.
func TestListings(t *testing.T) {
	const path = "testdata/listings.txtar"
	archive := must(txtar.ParseFile(path))
	for i := 0; i < len(archive.Files); i += 2 {
		program, want := archive.Files[i], &archive.Files[i+1]
		functions := compile(t, string(program.Data)).Functions
		got := functions[len(functions)-1].String()
		if *update {
			want.Data = []byte(got)
		} else if got != string(want.Data) {
			t.Errorf("%s: got\n%s", program.Name, got)
		}
	}
	if *update {
		if err := os.WriteFile(path, txtar.Format(archive), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

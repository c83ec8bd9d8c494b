package baseline

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pinaka-go/explore"
)

func failed(file, function string, findings ...explore.Finding) *explore.Result {
	return &explore.Result{File: file, Function: function, Verdict: explore.Failed, Findings: findings}
}

func readText(t *testing.T, text string) (*Baseline, error) {
	path := filepath.Join(t.TempDir(), "baseline.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Read(path)
}

// Users have stored this file. It must never be edited to make the test pass.
func TestVersion1OpensWhole(t *testing.T) {
	stored, err := os.ReadFile("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	clean := string(stored)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	for name, text := range map[string]string{
		"clean": clean, "BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"), "UTF-16": utf16,
		"reformatted": strings.ReplaceAll(clean, `","`, "\",\n\t\""),
	} {
		b, err := readText(t, text)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		var written strings.Builder
		if err := b.Write(&written); err != nil || written.String() != clean {
			t.Errorf("%s: written back as %s, %v", name, &written, err)
		}
	}
}

func TestIdentity(t *testing.T) {
	b, err := Read("testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	const cart = "testdata/shop/cart.py"
	pop := explore.Finding{Kind: "IndexError", File: cart, Line: 70, Source: "\t items.pop()", Call: "first([])"}
	divide := explore.Finding{Kind: "ZeroDivisionError", File: "testdata/shop/maths.py", Source: "    return a // b  # <größe>"}
	for _, c := range []struct {
		result *explore.Result
		want   []bool
	}{
		{failed(cart, "first", pop, pop, pop), []bool{true, true, false}},
		{failed(cart, "Cart.mean", divide, pop), []bool{true, false}},
		{failed(cart, "new_caller", divide), []bool{false}},
	} {
		if got := b.Has(c.result); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", c.result.Function, got, c.want)
		}
	}
}

func TestOnlyAProofDropsAFinding(t *testing.T) {
	b := New(".")
	one, other := explore.Finding{Kind: "A", File: "a.py"}, explore.Finding{Kind: "B", File: "a.py"}
	for _, step := range []struct {
		result *explore.Result
		want   int
	}{
		{failed("a.py", "f", one), 1},
		{&explore.Result{File: "a.py", Function: "f", Verdict: explore.Unknown, Reason: explore.Timeout}, 1},
		{failed("a.py", "f", other), 2},
		{&explore.Result{File: "a.py", Function: "f", Verdict: explore.Failed, Findings: []explore.Finding{other}, UnreachableLines: []int{}}, 1},
		{&explore.Result{File: "a.py", Function: "f", Verdict: explore.Verified}, 0},
		{failed("a.py", "f", explore.Finding{Kind: "C", File: "a.py"}), 1},
		{&explore.Result{File: "a.py", Function: "f", Verdict: explore.Verified}, 1},
	} {
		if b.Record(step.result, explore.Low, func(kind string) bool { return kind != "C" }); b.Len() != step.want {
			t.Fatalf("after %+v there are %d, want %d", step.result, b.Len(), step.want)
		}
	}
}

func TestALowEntryExcusesNoHighFinding(t *testing.T) {
	low, high := explore.Finding{Kind: "A", File: "a.py", Priority: explore.Low}, explore.Finding{Kind: "A", File: "a.py", Priority: explore.High}
	type findings = []explore.Finding
	for at, c := range []struct {
		recorded []findings
		found    findings
		want     []bool
	}{
		{[]findings{{low}}, findings{low}, []bool{true}},
		{[]findings{{low}}, findings{high}, []bool{false}},
		{[]findings{{high}}, findings{low}, []bool{true}},
		{[]findings{{high}}, findings{low, high}, []bool{false, true}},
		{[]findings{{high, low}}, findings{low, high}, []bool{true, true}},
		{[]findings{{high, low}}, findings{high, high}, []bool{true, false}},
		{[]findings{{low}, {high}}, findings{high, low}, []bool{true, false}},
		{[]findings{{high}, {low}}, findings{high, low}, []bool{true, false}},
	} {
		b := New(".")
		for _, run := range c.recorded {
			b.Record(failed("a.py", "f", run...), explore.Low, func(string) bool { return true })
		}
		if got := b.Has(failed("a.py", "f", c.found...)); !slices.Equal(got, c.want) {
			t.Errorf("case %d: %v, want %v", at, got, c.want)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for text, want := range map[string]string{
		"":                     "baseline.json:1: not a baseline",
		`{"name": "other"}`:    "baseline.json:1: not a baseline",
		"{\n\n<<<<<<< HEAD\n}": "baseline.json:3: not a baseline",
		"{\"pinaka_baseline\": 1,\n\"findings\": [3]}": "baseline.json:2: not a baseline",
		`{"pinaka_baseline": 2, "findings": {}}`:       "has version 2; upgrade",
	} {
		if _, err := readText(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

package lockstep_test

import (
	"strings"
	"testing"

	"pinaka-go/explore/internal/lockstep"
	"pinaka-go/frontend"
)

func TestOnlySelfContainedFunctionsHaveAProduct(t *testing.T) {
	const loop = "\n for i in range(n): pass\n"
	for source, want := range map[string]bool{
		"def f(n: int = 1):" + loop:                                            true,
		"def g(range): pass\ndef f(n: int):" + loop:                            true,
		"def f(n: int = None):" + loop:                                         false,
		"def f(n):" + loop:                                                     false,
		"def f(n: list[list[int]]):" + loop:                                    false,
		"int = float\ndef f(n: int):" + loop:                                   false,
		"def range(n): pass\ndef f(n: int):" + loop:                            false,
		"from lib import *\ndef f(n: int):" + loop:                             false,
		"import builtins\ndef f(n: int):" + loop:                               false,
		"@wrap\ndef f(n: int):" + loop:                                         false,
		"def f(n: int):" + loop + "f = wrap(f)":                                false,
		"N = 1\ndef f(n: int):" + loop + " return N":                           false,
		"def f(n: int):" + loop + " return f(n)":                               false,
		"def f(n: int):" + loop + " yield":                                     false,
		"def f(n: int):" + loop + " raise StopIteration":                       false,
		"def f(n: int, xs: list[int]):" + loop + " xs += zip(xs)":              false,
		"def f(n: int, xs: list[int]):" + loop + " [xs.append(x) for x in xs]": false,
	} {
		module, err := frontend.Compile("f.py", []byte(source+"\n"))
		if err != nil {
			t.Fatal(err)
		}
		if _, got := lockstep.Product(module, module, "f", nil, nil); got != want {
			t.Errorf("want %v of %s", want, strings.TrimSpace(source))
		}
	}
}

package syntax

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/ianaindex"

	"pinaka-go/testdata/cpython"
)

// TestOnlyListedCodesAreMisread keeps the table in docs/limits.md true, for every code of one or two bytes.
func TestOnlyListedCodesAreMisread(t *testing.T) {
	const script = `
import sys
for a in range(128, 256):
    for code in [bytes([a])] + [bytes([a, b]) for b in range(64, 256)]:
        text = code.decode(sys.argv[1], "replace")
        if len(text) == 1 and text != "\ufffd":
            print(code.hex(), text.encode().hex())`
	for name, listed := range map[string]string{
		"gbk": "", "cp932": "", "euc_kr": "", "cp949": "", "cp1255": "", "iso8859_2": "",
		"shift_jis": "8160 8161 817c 8191 8192 81ca", "euc_jp": "a1c1 a1c2 a1dd a1f1 a1f2 a2cc",
		"gb2312": "a1a4 a1aa", "gb18030": "a3a0", "koi8_u": "ae be",
		"big5": "a145 a14e a1c2 a1e3 a1f2 a1f3 a241 a242 a244 a246 a247", "cp950": "f9fe",
	} {
		registered := ianaName(strings.ReplaceAll(name, "_", "-"))
		encoding, _ := ianaindex.IANA.Encoding(registered)
		var misread []string
		for line := range strings.Lines(cpython.Run(t, "", "-c", script, name)) {
			fields := strings.Fields(line)
			code, _ := hex.DecodeString(fields[0])
			text, _ := encoding.NewDecoder().Bytes(code)
			isKana := registered == "big5" && "c6a1" <= fields[0] && fields[0] <= "c7fc"
			if hex.EncodeToString(text) != fields[1] && !strings.ContainsRune(string(text), '\uFFFD') && !isKana {
				misread = append(misread, fields[0])
			}
		}
		if !slices.Equal(misread, strings.Fields(listed)) {
			t.Errorf("%s: %v are misread, and %q are listed", name, misread, listed)
		}
	}
}

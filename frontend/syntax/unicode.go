package syntax

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/runenames"
)

// checkIdentifier refuses a word, found at offset, that has a character no name may have.
func checkIdentifier(word string, offset int32) {
	for i, r := range word {
		if !fitsIdentifier(r, i == 0) {
			raiseInvalidCharacter(r, offset+int32(i))
		}
	}
}

// fitsIdentifier reports whether r has Unicode's property XID_Start, if it is first, or else
// XID_Continue. Those are ID_Start and ID_Continue, less what normalises to something outside them.
func fitsIdentifier(r rune, first bool) bool {
	for i, part := range norm.NFKC.String(string(r)) {
		if !hasIDProperty(part, first && i == 0) {
			return false
		}
	}
	return hasIDProperty(r, first)
}

func hasIDProperty(r rune, first bool) bool {
	if r == '_' || unicode.In(r, unicode.L, unicode.Nl, unicode.Other_ID_Start) {
		return !unicode.Is(unicode.Pattern_Syntax, r)
	}
	return !first && unicode.In(r, unicode.Mn, unicode.Mc, unicode.Nd, unicode.Pc, unicode.Other_ID_Continue)
}

func raiseInvalidCharacter(r rune, offset int32) {
	if unicode.IsPrint(r) {
		raise(tokenFault, offset, "invalid character '%c' (%U)", r, r)
	}
	raise(tokenFault, offset, "invalid non-printable character %U", r)
}

// characterNamed returns the character that \N{name} stands for.
func characterNamed(name string) (rune, bool) {
	if digits, ok := strings.CutPrefix(name, "CJK UNIFIED IDEOGRAPH-"); ok {
		code, err := strconv.ParseUint(digits, 16, 20)
		wellFormed := err == nil && len(digits) <= 5 && digits == strings.ToUpper(digits)
		return rune(code), wellFormed && strings.HasPrefix(runenames.Name(rune(code)), "<CJK Ideograph")
	}
	if !strings.HasPrefix(strings.ToUpper(name), hangulPrefix) { // those names alone heed case
		name = strings.Map(upperASCII, name)
	}
	r, ok := charactersByName()[name]
	return r, ok
}

func upperASCII(r rune) rune {
	if r > unicode.MaxASCII {
		return r
	}
	return unicode.ToUpper(r)
}

const hangulPrefix = "HANGUL SYLLABLE "

// nameAliases lists Unicode's formal name aliases, a character a line: "000A;LINE FEED;LF".
//
//go:embed unicode_aliases.txt
var nameAliases string

var charactersByName = sync.OnceValue(func() map[string]rune {
	names := make(map[string]rune, 1<<16)
	for _, block := range [][2]rune{{0, 0x1FFFF}, {0x2F800, 0x2FA1F}, {0xE0000, 0xE01EF}} {
		for r := block[0]; r <= block[1]; r++ {
			if name := runenames.Name(r); name != "" && name[0] != '<' {
				names[name] = r
			}
		}
	}
	for line := range strings.Lines(nameAliases) {
		fields := strings.Split(strings.TrimSpace(line), ";")
		code, _ := strconv.ParseInt(fields[0], 16, 32)
		for _, alias := range fields[1:] {
			names[alias] = rune(code)
		}
	}
	for n := range rune(240) {
		names[fmt.Sprint("VS", 17+n)] = 0xE0100 + n
	}
	addHangulSyllables(names)
	return names
})

// addHangulSyllables names each syllable after its three parts, in the order of the code points.
func addHangulSyllables(names map[string]rune) {
	r := rune(0xAC00)
	for lead := range strings.SplitSeq("G,GG,N,D,DD,R,M,B,BB,S,SS,,J,JJ,C,K,T,P,H", ",") {
		for vowel := range strings.SplitSeq("A,AE,YA,YAE,EO,E,YEO,YE,O,WA,WAE,OE,YO,U,WEO,WE,WI,YU,EU,YI,I", ",") {
			for tail := range strings.SplitSeq(",G,GG,GS,N,NJ,NH,D,L,LG,LM,LB,LS,LT,LP,LH,M,B,BS,S,SS,NG,J,C,K,T,P,H", ",") {
				names[hangulPrefix+lead+vowel+tail] = r
				r++
			}
		}
	}
}

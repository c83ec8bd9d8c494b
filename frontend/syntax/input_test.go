package syntax

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"pinaka-go/testdata/cpython"
)

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "#\ndef f(é):\n    if é:\n        return '''ß\n''' \\\n'x'\n"
	latin1 := strings.NewReplacer("é", "\xe9", "ß", "\xdf").Replace(clean[1:])
	sameTree := []string{
		"\uFEFF" + clean,
		"\uFEFF# coding: UTF_8" + clean[1:],
		strings.ReplaceAll(clean, "\n", "\r\n"),
		strings.ReplaceAll(clean, "\n", "\r"),
		strings.TrimSuffix(clean, "\n"),
		clean + "\f\n  ",
		"# -*- coding: latin-1 -*-" + latin1,
		"# vim: set fileencoding=cp1252 :" + latin1,
	}
	for _, source := range sameTree {
		if diff := disagreement(askUs(source), askUs(clean)); diff != "" {
			t.Errorf("%q:%s", source, diff)
		}
	}
	checkAccepted(t, append(sameTree, "", "#", "#!/bin/python\n# coding=windows-1252\n'\x80'", "x\n# coding: latin-1\n'é'",
		strings.ReplaceAll(clean, "    ", "\t"), strings.ReplaceAll(clean, "\n ", "\n\f ")))
}

func TestCodePages(t *testing.T) {
	var sources []string
	for name := range strings.FieldsSeq(`ascii latin latin-1 latin_1-unix l1 latin2 latin5 latin9 iso8859_2 iso-8859-5 iso8859-7 iso8859_15
		cp1250 cp1251 windows-1252 cp1253 cp1254 cp1256 cp1257 cp1258 cp874 cp437 cp850 cp852 cp866 koi8_r mac_roman`) {
		for b := range byte(128) {
			// The later parts of ISO 8859 are read without the control characters from 0x80 to 0x9f.
			if b >= 32 || !strings.HasPrefix(ianaName(strings.ReplaceAll(name, "_", "-")), "iso") && name != "latin2" {
				sources = append(sources, fmt.Sprintf("# coding: %s\n'%s'", name, []byte{128 + b}))
			}
		}
	}
	// In Shift JIS and GBK the second byte of a character may be that of a backslash.
	for names, text := range map[string]string{
		"gbk cp936 gb18030": "\xd6\xd0\x81\x5c", "gb2312 euc_cn": "\xd6\xd0", "shift_jis sjis cp932": "\x95\x5c\x83\x5c", "euc_jp": "\xc6\xfc",
		"euc_kr cp949": "\xc7\xd1", "big5 cp950": "\xa4\xa4", "cp1255": "\xf9\xec\xe5\xed", "GBK": "\xd6",
	} {
		for name := range strings.FieldsSeq(names) {
			sources = append(sources, fmt.Sprintf("# coding: %s\n'%s'", name, text))
		}
	}
	for i, want := range askCPython(t, sources) {
		if diff := disagreement(askUs(sources[i]), want); diff != "" {
			t.Errorf("%q:%s", sources[i], diff)
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	many := func(text string) string { return strings.Repeat(text, 100_000) }
	for _, c := range []struct{ source, cause string }{
		{"\xff\xfex\x00\n\x00", "UTF-16"},
		{"\x00x\x00\n", "UTF-16"},
		{"\xff\xfe\x00\x00x\x00\x00\x00", "UTF-32"},
		{`{"cells": [], "metadata": {}, "nbformat": 4}`, "notebook"},
		{"\x7fELF\x02\x01\x01\x00", "binary file"},
		{"x\n'\xe9'", "!2 byte 0xe9 is not valid UTF-8"},
		{"# coding: klingon", "unsupported encoding"},
		{"\uFEFF# coding: latin-1", "byte-order mark"},
		{"\uFEFF# coding: utf8", "byte-order mark"},
		{strings.Repeat("\n", MaxFileSize+1), "too large"},
		{strings.Repeat("a,", maxLineTokens), "too long"},
		{many("9"), "4300 digits"},
		{many("("), "too many nested parentheses"},
		{many("f'{"), "too many nested f-strings"},
		{many("-") + "a", "nested too deeply"},
		{many("not ") + "a", "nested too deeply"},
		{many("a**") + "a", "nested too deeply"},
		{many("a+") + "a", "nested too deeply"},
		{"a" + many(".b()[0]"), "nested too deeply"},
		{many("lambda a=") + "a", "nested too deeply"},
		{many("a if b else ") + "a", "nested too deeply"},
		{"if a: b\n" + many("elif a: b\n"), "nested too deeply"},
		{"((a" + strings.Repeat(strings.Repeat("+a", maxDepth-9)+")", 2), "nested too deeply"},
	} {
		if got := askUs(c.source); !got.refused() || !strings.Contains(string(got), c.cause) {
			t.Errorf("%.40q: got %.200s, want %q", c.source, got, c.cause)
		}
	}
}

func TestLargeButWithinLimits(t *testing.T) {
	checkAccepted(t, []string{
		"[" + strings.Repeat("1,\n", 2*maxDepth) + "]",
		strings.Repeat("(", 150) + strings.Repeat(")", 150),
		strings.Repeat("a+", 500) + "a",
		strings.Repeat("9", maxDecimalDigits),
		"0o" + strings.Repeat("1234567", 100_000),
	})
}

func TestIdentifierCharacters(t *testing.T) {
	const script = `print(*(c.isidentifier() + ("a" + c).isidentifier() for c in map(chr, range(0x110000))), sep="")`
	places := cpython.Run(t, "", "-c", script)
	for r := range rune(unicode.MaxRune + 1) {
		if fitsIdentifier(r, true) != (places[r] == '2') || fitsIdentifier(r, false) != (places[r] != '0') {
			t.Errorf("%U: CPython allows it in %c of the two places", r, places[r])
		}
	}
}

func TestCharacterNames(t *testing.T) {
	const script = `
import unicodedata
for c in map(chr, range(0x110000)):
    if name := unicodedata.name(c, ""): print(c + name)`
	for line := range strings.Lines(cpython.Run(t, "", "-c", script)) {
		row := []rune(strings.TrimSuffix(line, "\n"))
		if got, ok := characterNamed(string(row[1:])); !ok || got != row[0] {
			t.Errorf("%s: got %U, want %U", string(row[1:]), got, row[0])
		}
	}
}

package syntax

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Decode turns a file's bytes into UTF-8 text whose lines end in "\n". It heeds a byte-order mark
// and a coding line. Any error is an [*Error].
func Decode(file string, data []byte) (string, error) {
	if err := checkSize(file, len(data)); err != nil {
		return "", err
	}
	text, marked := strings.CutPrefix(string(data), "\uFEFF")
	if cause := foreignFormat(text); cause != "" {
		return "", &Error{File: file, Message: cause}
	}
	if strings.Contains(text, "\r") {
		text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	}
	name, offset := declaredEncoding(text)
	if marked && name != "" && !isVariantOf(name, "utf-8") {
		return "", errorAt(file, text, offset, "after a UTF-8 byte-order mark, the coding line must say utf-8")
	}
	if name != "" && !isUTF8(name) {
		decodeByte := singleByteEncoding(name)
		if decodeByte == nil {
			return "", errorAt(file, text, offset, fmt.Sprintf("unknown or unsupported encoding %.40q; save the file as UTF-8", name))
		}
		var decoded strings.Builder
		for i := range len(text) {
			r := decodeByte(text[i])
			if r == utf8.RuneError {
				return "", errorAt(file, text, i, fmt.Sprintf("byte 0x%02x is not valid in %s, the encoding that the file declares", text[i], name))
			}
			decoded.WriteRune(r)
		}
		text = decoded.String()
	}
	if err := checkText(file, text); err != nil {
		return "", err
	}
	return text, nil
}

func checkSize(file string, size int) error {
	if size > MaxFileSize {
		return &Error{File: file, Message: fmt.Sprintf("the file is too large: the limit is %d MB", MaxFileSize>>20)}
	}
	return nil
}

// checkText refuses null bytes, and whatever is not UTF-8.
func checkText(file, text string) error {
	if i := strings.IndexByte(text, 0); i >= 0 {
		err := errorAt(file, text, i, "the file contains a null byte: it is a binary file, not Python source")
		err.Text = ""
		return err
	}
	if utf8.ValidString(text) {
		return nil
	}
	for i, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[i:], "\uFFFD") {
			const advice = "save the file as UTF-8, or name its encoding in a first line such as `# coding: latin-1`"
			return errorAt(file, text, i, fmt.Sprintf("byte 0x%02x is not valid UTF-8; %s", text[i], advice))
		}
	}
	return nil
}

// foreignFormat says what text is, if it is something that people mistake for Python source.
func foreignFormat(text string) string {
	starts := func(prefix string) bool { return strings.HasPrefix(text, prefix) }
	everyOtherIsNull := func(i int) bool {
		return len(text) >= 4 && text[i] == 0 && text[i+2] == 0 && text[1-i] != 0 && text[3-i] != 0
	}
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return "the file is encoded as UTF-32; save it as UTF-8"
	case starts("\xff\xfe"), starts("\xfe\xff"), everyOtherIsNull(0), everyOtherIsNull(1):
		return "the file is encoded as UTF-16; save it as UTF-8"
	case isNotebook(text):
		return "the file is a Jupyter notebook; export its code with `jupyter nbconvert --to script`"
	}
	return ""
}

// isNotebook matters because a notebook's JSON would pass for a harmless dict display.
func isNotebook(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, "{") && strings.HasSuffix(text, "}") &&
		strings.Contains(text, `"cells"`) && strings.Contains(text, `"nbformat"`)
}

// declaredEncoding returns the name, in lower case and with hyphens, that a comment on one of the
// first two lines gives after "coding:" or "coding=", and that line's offset.
func declaredEncoding(text string) (name string, offset int) {
	for range 2 {
		line, _, more := strings.Cut(text[offset:], "\n")
		comment := strings.TrimLeft(line, " \t\f")
		if comment != "" && comment[0] != '#' {
			break
		}
		for _, rest := range strings.Split(strings.ReplaceAll(comment, "coding=", "coding:"), "coding:")[1:] {
			rest = strings.TrimLeft(rest, " \t")
			after := strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.")
			if name = strings.TrimSuffix(rest, after); name != "" {
				return strings.ReplaceAll(strings.ToLower(name), "_", "-"), offset
			}
		}
		if !more {
			break
		}
		offset += len(line) + 1
	}
	return "", 0
}

// isVariantOf allows for the suffixes that Emacs adds to a name, as in "utf-8-unix".
func isVariantOf(name, base string) bool { return strings.HasPrefix(name+"-", base+"-") }

func isUTF8(name string) bool { return isVariantOf(name, "utf-8") || name == "utf8" || name == "u8" }

// singleByteEncoding returns the named encoding, which gives utf8.RuneError for a byte that it
// lacks, or nil.
func singleByteEncoding(name string) func(byte) rune {
	if isVariantOf(name, "latin-1") || isVariantOf(name, "iso-8859-1") || isVariantOf(name, "iso-latin-1") {
		name = "latin1"
	}
	name = strings.NewReplacer("windows", "cp", "-", "").Replace(name)
	if name == "ascii" || name == "usascii" {
		return func(b byte) rune {
			if b >= utf8.RuneSelf {
				return utf8.RuneError
			}
			return rune(b)
		}
	}
	table, ok := codePages()[name]
	if !ok {
		return nil
	}
	isISO := strings.HasPrefix(table.String(), "ISO")
	return func(b byte) rune {
		if isISO && b < 0xA0 { // the tables leave out the control characters from 0x80 on
			return rune(b)
		}
		return table.DecodeByte(b)
	}
}

func codePages() map[string]*charmap.Charmap {
	return map[string]*charmap.Charmap{
		"latin": charmap.ISO8859_1, "latin1": charmap.ISO8859_1, "l1": charmap.ISO8859_1,
		"latin2": charmap.ISO8859_2, "latin5": charmap.ISO8859_9, "latin9": charmap.ISO8859_15,
		"iso88591": charmap.ISO8859_1, "iso88592": charmap.ISO8859_2, "iso88593": charmap.ISO8859_3,
		"iso88594": charmap.ISO8859_4, "iso88595": charmap.ISO8859_5, "iso88596": charmap.ISO8859_6,
		"iso88597": charmap.ISO8859_7, "iso88598": charmap.ISO8859_8, "iso88599": charmap.ISO8859_9,
		"iso885910": charmap.ISO8859_10, "iso885913": charmap.ISO8859_13, "iso885914": charmap.ISO8859_14,
		"iso885915": charmap.ISO8859_15, "iso885916": charmap.ISO8859_16,
		"cp1250": charmap.Windows1250, "cp1251": charmap.Windows1251, "cp1252": charmap.Windows1252,
		"cp1253": charmap.Windows1253, "cp1254": charmap.Windows1254, "cp1256": charmap.Windows1256,
		"cp1257": charmap.Windows1257, "cp1258": charmap.Windows1258, "cp874": charmap.Windows874,
		"cp437": charmap.CodePage437, "cp850": charmap.CodePage850, "cp852": charmap.CodePage852,
		"cp866": charmap.CodePage866, "koi8r": charmap.KOI8R, "macroman": charmap.Macintosh,
	}
}

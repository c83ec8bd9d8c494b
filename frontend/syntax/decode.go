package syntax

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"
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
		encoding, _ := ianaindex.IANA.Encoding(ianaName(name))
		if encoding == nil {
			return "", errorAt(file, text, offset, fmt.Sprintf("unknown or unsupported encoding %.40q; save the file as UTF-8", name))
		}
		text, _ = encoding.NewDecoder().String(text) // It marks what it cannot decode, and does not fail.
		if i := strings.IndexRune(text, utf8.RuneError); i >= 0 {
			return "", errorAt(file, text, i, fmt.Sprintf("a byte is not valid in %s, the encoding that the file declares", name))
		}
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

// ianaName turns Python's spelling of an encoding, as declaredEncoding gives it, into the registered one.
func ianaName(name string) string {
	for _, spelling := range [][2]string{
		{`latin|(latin-1|iso-8859-1|iso-latin-1)(-.*)?`, "latin1"},
		{`latin-?9`, "iso-8859-15"},
		{`latin-(\d+)`, "latin$1"},
		{`iso-?8859-?(\d+)`, "iso-8859-$1"},
		{`cp(125\d|874)`, "windows-$1"},
		{`ascii`, "us-ascii"},
		{`mac-?roman`, "macintosh"},
		{`shift-?jis|s-?jis|cp932|ms932`, "shift_jis"},
		{`euc-?(jp|kr)`, "euc-$1"},
		{`cp949|uhc`, "euc-kr"},
		{`gb2312|euc-?cn`, "gbk"},
		{`cp950`, "big5"},
	} {
		if python := regexp.MustCompile("^(?:" + spelling[0] + ")$"); python.MatchString(name) {
			return python.ReplaceAllString(name, spelling[1])
		}
	}
	return name
}

package syntax

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// appendText appends the characters that body, the inside of a literal written as q, stands for.
func appendText(out Str, body string, q quoting) (Str, error) {
	for body != "" {
		r, size := rune(body[0]), 1
		switch {
		case r >= utf8.RuneSelf:
			if q.bytes {
				return nil, errors.New("bytes can only contain ASCII literal characters")
			}
			r, size = utf8.DecodeRuneInString(body)
		case (r == '{' || r == '}') && q.format:
			size = min(2, len(body))
		case r == '\\' && !q.raw && len(body) > 1:
			if body[1] == '\n' {
				body = body[2:]
				continue
			}
			var err error
			if r, size, err = escape(body, q.bytes); err != nil {
				return nil, err
			}
		}
		out = append(out, r)
		body = body[size:]
	}
	return out, nil
}

// escape decodes the escape sequence that text starts with. An unknown one is a plain backslash.
func escape(text string, inBytes bool) (r rune, size int, err error) {
	letter := text[1]
	if i := strings.IndexByte(`\'"abfnrtv`, letter); i >= 0 {
		return rune("\\'\"\a\b\f\n\r\t\v"[i]), 2, nil
	}
	switch {
	case digitValue(letter) < 8:
		for size = 1; size < min(4, len(text)) && digitValue(text[size]) < 8; size++ {
			r = r*8 + rune(digitValue(text[size]))
		}
		return r, size, nil
	case letter == 'x':
		return hexEscape(text, 2)
	case letter == 'u' && !inBytes:
		return hexEscape(text, 4)
	case letter == 'U' && !inBytes:
		return hexEscape(text, 8)
	case letter == 'N' && !inBytes:
		return namedEscape(text)
	}
	return '\\', 1, nil
}

func hexEscape(text string, digits int) (r rune, size int, err error) {
	size = 2 + digits
	code, err := strconv.ParseUint(text[2:min(size, len(text))], 16, 32)
	if err != nil || size > len(text) {
		return 0, 0, fmt.Errorf(`truncated %s escape: it needs %d hexadecimal digits (write \\ for a backslash)`, text[:2], digits)
	}
	if code > unicode.MaxRune {
		return 0, 0, fmt.Errorf("illegal Unicode character %s", text[:size])
	}
	return rune(code), size, nil
}

func namedEscape(text string) (r rune, size int, err error) {
	end := strings.IndexByte(text, '}')
	if end < 0 || text[2] != '{' {
		return 0, 0, errors.New(`malformed \N character escape`)
	}
	r, ok := characterNamed(text[3:end])
	if !ok {
		return 0, 0, fmt.Errorf("unknown Unicode character name %.100q", text[3:end])
	}
	return r, end + 1, nil
}

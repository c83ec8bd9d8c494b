package syntax

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// radix returns the base that a literal's prefix gives, and its name.
func radix(literal string) (base int, name string) {
	if len(literal) > 1 && literal[0] == '0' {
		switch literal[1] {
		case 'x', 'X':
			return 16, "hexadecimal"
		case 'o', 'O':
			return 8, "octal"
		case 'b', 'B':
			return 2, "binary"
		}
	}
	return 10, "decimal"
}

// digitValue returns the value of a hexadecimal digit, or 16 for any other byte.
func digitValue(c byte) int {
	switch {
	case isDigit(c):
		return int(c - '0')
	case lower(c)-'a' < 6:
		return int(lower(c)-'a') + 10
	}
	return 16
}

func (s *scanner) scanNumber() {
	start := s.here()
	base, name := radix(s.text[s.offset:])
	complete := true
	if base == 10 {
		s.skipDecimal()
	} else {
		s.offset += 2
		s.skipDigits(base)
		complete = s.offset > start.Start+2
	}
	if !complete || !s.atEndOfNumber() {
		raise(tokenFault, s.offset, "invalid %s literal", name)
	}
	s.emit(tNumber, start)
}

// skipDigits passes digits, each of which may have one underscore before it.
func (s *scanner) skipDigits(base int) {
	for {
		next := s.offset
		if s.text[next] == '_' {
			next++
		}
		if digitValue(s.text[next]) >= base {
			return
		}
		s.offset = next + 1
	}
}

// skipDecimal passes a decimal integer, a float or an imaginary number.
func (s *scanner) skipDecimal() {
	start := s.offset
	s.skipDigits(10)
	whole := s.text[start:s.offset]
	if s.text[s.offset] == '.' {
		if s.offset++; isDigit(s.text[s.offset]) {
			s.skipDigits(10)
		}
	}
	if lower(s.text[s.offset]) == 'e' {
		exponent := s.offset + 1
		if s.text[exponent] == '+' || s.text[exponent] == '-' {
			exponent++
		}
		if isDigit(s.text[exponent]) {
			s.offset = exponent
			s.skipDigits(10)
		}
	}
	if lower(s.text[s.offset]) == 'j' {
		s.offset++
	}
	if int(s.offset-start) == len(whole) && whole[0] == '0' && strings.Trim(whole, "0_") != "" {
		raise(tokenFault, start, "leading zeros in decimal integer literals are not permitted; use an 0o prefix for octal integers")
	}
}

// atEndOfNumber reports whether a number may end here. A keyword may touch it, as in `1if x else 2`.
func (s *scanner) atEndOfNumber() bool {
	if c := s.text[s.offset]; !isWordByte(c) || c >= utf8.RuneSelf {
		return true
	}
	end := s.offset
	for isWordByte(s.text[end]) {
		end++
	}
	switch wordKind(s.text[s.offset:end]) {
	case tAnd, tElse, tFor, tIf, tIn, tIs, tNot, tOr:
		return true
	}
	return false
}

// number parses a numeric literal, whose form the scanner has checked.
func (p *parser) number() *Constant {
	literal := strings.ReplaceAll(p.source(p.tok.Span), "_", "")
	base, _ := radix(literal)
	if base != 10 {
		literal = literal[2:]
	} else if strings.ContainsAny(literal, ".eEjJ") {
		return p.constant(floatValue(literal))
	}
	if small, err := strconv.ParseInt(literal, base, 64); err == nil {
		return p.constant(small)
	}
	if base != 10 {
		return p.constant(packDigits(literal, base))
	}
	if len(literal) > maxDecimalDigits {
		p.fail("a decimal integer literal is limited to %d digits; write it in hexadecimal", maxDecimalDigits)
	}
	large, _ := new(big.Int).SetString(literal, 10)
	return p.constant(large)
}

// floatValue converts a float or an imaginary number. One out of range is infinite, as in Python.
func floatValue(literal string) any {
	digits := strings.TrimRight(literal, "jJ")
	value, _ := strconv.ParseFloat(digits, 64)
	if len(digits) < len(literal) {
		return complex(0, value)
	}
	return value
}

// packDigits converts digits in base 2, 8 or 16. Unlike big.Int.SetString it takes linear time.
func packDigits(digits string, base int) *big.Int {
	var packed []byte
	pending, scale := 0, 1
	for i := len(digits) - 1; i >= 0; i-- {
		pending += digitValue(digits[i]) * scale
		if scale *= base; scale >= 256 {
			packed = append(packed, byte(pending))
			pending, scale = pending>>8, scale>>8
		}
	}
	packed = append(packed, byte(pending))
	slices.Reverse(packed)
	return new(big.Int).SetBytes(packed)
}

package main

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"
)

// This file holds the kinds of value that a flag may take. Each implements pflag.Value;
// where Type lists words between bars, the shells complete those.

// word is one of a few words.
type word[T ~string] struct {
	value *T
	words []T
}

func oneOf[T ~string](value *T, words ...T) word[T] { return word[T]{value, words} }

func (w word[T]) Set(text string) error {
	if !slices.Contains(w.words, T(text)) {
		return fmt.Errorf("expected one of %s", strings.ReplaceAll(w.Type(), "|", ", "))
	}
	*w.value = T(text)
	return nil
}

func (w word[T]) String() string { return string(*w.value) }

func (w word[T]) Type() string {
	var text string
	for _, each := range w.words {
		text += "|" + string(each)
	}
	return text[1:]
}

// either is a boolean that is spelt as one of two words.
type either struct {
	value   *bool
	off, on string
}

func (e either) Set(text string) error {
	err := oneOf(new(string), e.off, e.on).Set(text)
	*e.value = text == e.on
	return err
}

func (e either) String() string {
	if *e.value {
		return e.on
	}
	return e.off
}

func (e either) Type() string { return e.off + "|" + e.on }

// alias declares a switch that stands for another flag with a value.
func alias(f *pflag.FlagSet, name, flag, value string) {
	f.BoolFunc(name, fmt.Sprintf("the same as --%s %s", flag, value), func(text string) error {
		if on, err := strconv.ParseBool(text); !on {
			return err
		}
		return f.Set(flag, value)
	})
}

// count is a number from zero up.
type count struct {
	value *int
	unset int // the value that the help does not show as a default
}

func (c count) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return errors.New("expected a whole number from 0 up")
	}
	*c.value = n
	return nil
}

func (c count) String() string {
	if *c.value == c.unset {
		return ""
	}
	return strconv.Itoa(*c.value)
}

func (count) Type() string { return "N" }

// duration is a Go duration, or a number of seconds.
type duration time.Duration

func (d *duration) Set(text string) error {
	parsed, err := time.ParseDuration(text)
	if err != nil && !strings.HasSuffix(text, "m") {
		parsed, err = time.ParseDuration(text + "s")
	}
	if err != nil || parsed < 0 {
		return errors.New("expected a duration such as 30, 500ms or 2m")
	}
	*d = duration(parsed)
	return nil
}

func (d *duration) String() string { return time.Duration(*d).String() }
func (*duration) Type() string     { return "DURATION" }

// size is a number of bytes, with an optional K, M, G or T for a power of 1024.
type size int64

func (s *size) Set(text string) error {
	number, scale := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I"), 1.0
	for i, unit := range []string{"K", "M", "G", "T"} {
		if rest, found := strings.CutSuffix(number, unit); found {
			number, scale = rest, math.Pow(1024, float64(i+1))
			break
		}
	}
	n, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || math.IsNaN(n) || n < 0 || n*scale >= math.MaxInt64 {
		return errors.New("expected a size such as 512M or 2G")
	}
	*s = size(math.Ceil(n * scale))
	return nil
}

func (s *size) String() string {
	if *s > 0 && *s%(1<<30) == 0 {
		return strconv.FormatInt(int64(*s>>30), 10) + "G"
	}
	return strconv.FormatInt(int64(*s), 10)
}

func (*size) Type() string { return "SIZE" }

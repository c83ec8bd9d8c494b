package edit

import (
	"cmp"
	"reflect"
	"strconv"
	"strings"

	"pinaka-go/explore"
	"pinaka-go/frontend/lazyregexp"
)

// Move gives the new place of a line. Line 0 stands for the file as a whole.
type Move func(file string, line int) (string, int)

// Relocate moves every place that a result names. It goes by the convention that a field XFile has its line in XLine,
// so that a new kind of place needs no code here.
func Relocate(r *explore.Result, move Move) {
	for i, line := range r.UnreachableLines {
		_, r.UnreachableLines[i] = move(r.File, line)
	}
	r.Detail = move.inProse(r.Detail, cmp.Or(r.DetailFile, r.File))
	for _, sentences := range [][]string{r.Assumptions, r.Proof} {
		for i := range sentences {
			sentences[i] = move.inProse(sentences[i], r.File)
		}
	}
	for i := range r.Findings {
		f := &r.Findings[i]
		f.PriorityReason = move.inProse(f.PriorityReason, f.File)
		if f.Kind == explore.NonTermination {
			f.Message = move.inProse(f.Message, f.File)
		}
	}
	move.inFields(reflect.ValueOf(r).Elem())
}

func (move Move) inFields(v reflect.Value) {
	switch v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			move.inFields(v.Index(i))
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			prefix, isFile := strings.CutSuffix(field.Name, "File")
			if line := v.FieldByName(prefix + "Line"); isFile && line.IsValid() {
				file, number := move(value.String(), int(line.Int()))
				value.SetString(file)
				line.SetInt(int64(number))
			} else if field.IsExported() {
				move.inFields(value)
			}
		}
	default:
	}
}

var placeInProse = lazyregexp.New(`([^\s(]+\.py):(\d+)|\bline (\d+)(?: of (\S+\.py))?`)

// inProse moves "a.py:3", "line 3 of a.py", and "line 3" of the given file.
func (move Move) inProse(text, file string) string {
	return placeInProse().ReplaceAllStringFunc(text, func(place string) string {
		parts := placeInProse().FindStringSubmatch(place)
		line, _ := strconv.Atoi(parts[2] + parts[3]) // They are digits.
		moved, line := move(cmp.Or(parts[1], parts[4], file), line)
		switch number := strconv.Itoa(line); {
		case parts[1] != "":
			return moved + ":" + number
		case parts[4] != "":
			return "line " + number + " of " + moved
		default:
			return "line " + number
		}
	})
}

package lsp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"strings"
	"time"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
)

// pause lets a burst of keystrokes end before a process is started.
const pause = 100 * time.Millisecond

// quickly is the limit of the first look at each function.
const quickly = "--timeout=300ms"

// analyse publishes what it finds in three rounds, so that no slow function holds up the rest:
// a quick look at the edited function, one at all the others, and then the project's own timeout where that may help.
func (s *Server) analyse(ctx context.Context, d *document, editedLine int) {
	select {
	case <-ctx.Done():
		return
	case <-time.After(pause):
	}
	text := d.asSaved()
	module, err := frontend.Compile(d.path(), text)
	s.update(ctx, func() {
		if d.module = module; err != nil {
			d.errors = append(d.errors, syntaxError(err))
			s.publish(d)
		}
	})
	if err != nil {
		return
	}
	round := func(flags ...string) []report.Result {
		found := s.check(ctx, d.path(), text, flags)
		s.update(ctx, func() {
			d.take(found)
			s.publish(d)
		})
		return found.Results
	}
	var ignores project.Ignores
	ignores.Add(module)
	if edited, ok := module.EntryAt(editedLine); ok && len(module.Entries()) > 1 && !ignores.Def(module, edited.Def) {
		round(quickly, "--function", edited.Name)
	}
	var again []string
	for _, r := range round(quickly) {
		switch timedOut := r.Reason != nil && *r.Reason == explore.Timeout || len(r.Findings) > 0 && r.UnreachableLines == nil; {
		case timedOut && r.Function == nil:
			round()
		case timedOut:
			again = append(again, "--function", *r.Function)
		}
	}
	if len(again) > 0 {
		round(again...)
	}
}

func syntaxError(err error) report.Problem {
	if e, ok := errors.AsType[*frontend.Error](err); ok {
		return report.Problem{File: e.File, Line: e.Line, Message: "SyntaxError: " + e.Message}
	}
	return report.Problem{Message: err.Error()}
}

// update makes a change unless the document has been replaced.
func (s *Server) update(ctx context.Context, change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if ctx.Err() == nil {
		change()
	}
}

// check runs the child. Whatever goes wrong with it becomes an error of the report.
func (s *Server) check(ctx context.Context, path string, text []byte, flags []string) *report.Document {
	args := append([]string{"check", "--format=json", "--all-findings", "--allow-empty", "--force-exclude", "--stdin-filename", path}, flags...)
	child := exec.CommandContext(ctx, s.Command, args...)
	var complaints bytes.Buffer
	child.Stdin, child.Stderr = bytes.NewReader(text), &complaints
	out, err := child.Output()
	var found report.Document
	if json.Unmarshal(out, &found) != nil {
		first, _, _ := strings.Cut(complaints.String(), "\n")
		found.Errors = []report.Problem{{Message: cmp.Or(first, fmt.Sprint("the analysis has ended: ", err))}}
	}
	return &found
}

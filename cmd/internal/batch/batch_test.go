package batch

import (
	"context"
	"fmt"
	"slices"
	"testing"

	"go.uber.org/zap"

	"pinaka-go/cmd/internal/project"
	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
	"pinaka-go/frontend"
)

func compile(t *testing.T, source string) *frontend.Module {
	t.Helper()
	m, err := frontend.Compile("f.py", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestEntryPoints(t *testing.T) {
	const two = "def f(): pass\ndef g(): pass  # pinaka: ignore\n"
	for _, c := range []struct {
		source    string
		functions []string
		script    bool
		want      string
	}{
		{two, nil, false, `["f"] ["g"]`},
		{two, []string{"g"}, false, `["g"] []`},
		{two, nil, true, `[""] []`},
		{"x = 1\n", nil, false, `[""] []`},
		{"'Only a docstring.'\n", nil, false, `[] []`},
	} {
		m, ignores := compile(t, c.source), new(project.Ignores)
		ignores.Add(m)
		names, ignored := EntryPoints(m, c.functions, c.script, ignores)
		if got := fmt.Sprintf("%q %q", names, ignored); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestAPanicEndsOneTaskAlone(t *testing.T) {
	runner := Runner{
		Jobs: 2, Options: explore.Options{Log: zap.NewNop()},
		OptionsFor: func(_ string, options explore.Options) explore.Options { return options },
		Target: func(m *frontend.Module, function string) explore.Target {
			return explore.Target{Module: m, Function: function}
		},
	}
	tasks := Tasks(compile(t, ""), []string{"a", "b", "c"}, true)
	outcomes := runner.Spread(t.Context(), tasks, func(_ context.Context, target explore.Target, _ explore.Options) (*report.Entry, error) {
		if target.Function == "b" {
			panic("a fault")
		}
		return &report.Entry{Result: &explore.Result{Function: target.Function}}, nil
	})
	got := make([]string, len(tasks))
	for range tasks {
		if o := <-outcomes; o.Err != nil {
			got[o.Index] = o.Err.Error()
		} else {
			got[o.Index] = o.Entry.Function
		}
	}
	if want := []string{"a", "internal error: a fault", "c"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

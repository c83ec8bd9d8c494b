package prove_test

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"pinaka-go/explore/internal/entry/entrytest"
	"pinaka-go/explore/internal/machine"
	"pinaka-go/explore/internal/prove"
	"pinaka-go/testdata/cpython"
)

var (
	seed     = flag.String("seed", "1", "of the planted faults")
	faults   = flag.String("faults", "1", "how many of each kind to plant in each function")
	attempts = flag.Int("attempts", 2, "after which a proof of a faulty function is given up")
)

// throughStructures, as a number of attempts, ends with the one that guesses order, or the first exhaustive one.
const throughStructures = -1

// try runs the prover alone, as the search would find most faults before it. Zero attempts are no bound.
func try(t *testing.T, source, function string, mostAttempts int) (*prove.Proof, error) {
	t.Helper()
	core, logged := observer.New(zap.DebugLevel)
	defer func() {
		for _, attempt := range logged.FilterMessageSnippet("proof").All() {
			t.Log(attempt.Message, attempt.ContextMap())
		}
	}()
	return prove.Prove(entrytest.Load(t, "subject.py", source, function), prove.Options{
		Log: zap.New(core),
		Yield: func() bool {
			if mostAttempts == throughStructures {
				return logged.FilterField(zap.Uint8("structural", 2)).Len()+logged.FilterField(zap.Int("precision", 2)).Len() == 0
			}
			return mostAttempts == 0 || logged.FilterMessage("no proof").Len() < mostAttempts
		},
		Fails: func(o machine.Outcome) bool {
			return o.Status == machine.Broken || o.Status == machine.Raised && !o.Deliberate
		},
	})
}

func TestProvesWithoutAnnotations(t *testing.T) { proveAll(t, "testdata/provable.py", 0) }

func TestProvesRoughly(t *testing.T) {
	proveAll(t, "testdata/rough.py", 1)
}

func TestRoughTrapsAreNeverProved(t *testing.T) {
	refuseAll(t, 15, 1, "traps", "testdata/rough_traps.py")
}

func TestProvesFactsAboutStructures(t *testing.T) { proveAll(t, "testdata/structures.py", 0) }

func proveAll(t *testing.T, file string, mostAttempts int) {
	t.Helper()
	source, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(source)) {
		header, isDef := strings.CutPrefix(line, "def ")
		if name, _, _ := strings.Cut(header, "("); isDef && name[0] != '_' {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				proof, err := try(t, string(source), name, mostAttempts)
				if err != nil {
					t.Fatal(err)
				}
				t.Log(strings.Join(proof.Describe(), "\n"))
			})
		}
	}
}

// refuseAll requires that no program is proved of those that faults.py has seen fail on CPython.
func refuseAll(t *testing.T, atLeast, mostAttempts int, args ...string) {
	t.Helper()
	output := cpython.Run(t, "", append([]string{"testdata/faults.py"}, args...)...)
	var programs []struct{ Function, Kind, Source string }
	if err := json.Unmarshal([]byte(output), &programs); err != nil || len(programs) < atLeast {
		t.Fatalf("got %d faulty programs: %v", len(programs), err)
	}
	for _, program := range programs {
		t.Run(program.Function+"/"+program.Kind, func(t *testing.T) {
			t.Parallel()
			proof, err := try(t, program.Source, program.Function, mostAttempts)
			if err == nil {
				t.Fatalf("a false proof: %q\n%s", proof.Describe(), program.Source[strings.Index(program.Source, "def "+program.Function):])
			}
			t.Log(err)
		})
	}
}

func TestPlantedFaultsAreNeverProved(t *testing.T) {
	refuseAll(t, 20, *attempts, "plant", "testdata/provable.py", *seed, *faults)
}

func TestTrapsAreNeverProved(t *testing.T) { refuseAll(t, 20, *attempts, "traps", "testdata/traps.py") }

func TestSlipsInStructuresAreNeverProved(t *testing.T) {
	refuseAll(t, 5, throughStructures, "slips", "testdata/structures.py", *seed, *faults)
}

func TestTrapsOfStructuresAreNeverProved(t *testing.T) {
	refuseAll(t, 20, throughStructures, "traps", "testdata/structure_traps.py")
}

func TestManyOptionalParametersAreMadeOneByOne(t *testing.T) {
	var parameters []string
	for _, name := range "abcdefghijk" {
		parameters = append(parameters, string(name)+": int | None")
	}
	if _, err := try(t, "def f("+strings.Join(parameters, ", ")+"): return a or k", "f", 1); err != nil {
		t.Error(err)
	}
}

func TestPrintsTheInvariantAsPython(t *testing.T) {
	const source = `
def f(xs: list[int]) -> None:
    at = len(xs) - 1
    while at >= 0 and xs[at] > 0:
        at -= 1 + xs[at]
`
	proof, err := try(t, source, "f", 0)
	if err != nil {
		t.Fatal(err)
	}
	if got := proof.Describe(); !slices.ContainsFunc(got, func(s string) bool {
		return strings.HasPrefix(s, "line 4: the loop keeps `") && strings.Contains(s, "len(xs)")
	}) {
		t.Errorf("got %q", got)
	}
}

func TestReportsAnInvariantThatIsNotInductive(t *testing.T) {
	const source = `
def f(n: int) -> None:
    x = 0
    while n > 0:
        invariant(x != 500)
        x, n = (2 * x + 1) % 1023, n - 1
`
	_, err := try(t, source, "f", 0)
	var obstacle *prove.Obstacle
	if !errors.As(err, &obstacle) || !obstacle.Stated || obstacle.Line != 5 || !strings.Contains(obstacle.Why, "fails at n=") {
		t.Errorf("got %+v", err)
	}
}

func TestReportsARecursionWithoutABound(t *testing.T) {
	const source = `
def f(a: int, b: int) -> int:
    return a if b <= 0 else f(b, a % b)
`
	_, err := try(t, source, "f", 0)
	var obstacle *prove.Obstacle
	if !errors.As(err, &obstacle) || !obstacle.Unbounded || obstacle.Line != 2 {
		t.Errorf("got %+v", err)
	}
}

func TestOnlyACallOfInvariantIsStated(t *testing.T) {
	const source = `
def f(n: int) -> None:
    x = 0
    while n > 0:
        assert x != 500  # not an invariant(...)
        x, n = (2 * x + 1) % 1023, n - 1
`
	_, err := try(t, source, "f", 0)
	var obstacle *prove.Obstacle
	if !errors.As(err, &obstacle) || obstacle.Stated || obstacle.Line != 5 {
		t.Errorf("got %+v", err)
	}
}

func TestAPanicIsNotTakenForAnObstacle(t *testing.T) {
	program := entrytest.Load(t, "subject.py", "def f(): pass", "f")
	defer func() {
		if cause, _ := recover().(string); !strings.Contains(cause, "planted") {
			t.Errorf("got the panic %q", cause)
		}
	}()
	_, err := prove.Prove(program, prove.Options{Log: zap.NewNop(), Yield: func() bool { panic("planted") }})
	t.Errorf("got %v", err)
}

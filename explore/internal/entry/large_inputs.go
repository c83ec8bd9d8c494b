package entry

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
)

// LargeInputs returns distinct inputs that may drive a recursion n calls deep, from tables by type.
func (p *Program) LargeInputs(n int) (inputs []Input) {
	parameters, seen := p.Varying(), map[string]bool{}
	for _, values := range slices.Concat(eachLarge(parameters, n), spanning(parameters, n), consecutiveFibonacci(parameters, n), connected(parameters, n)) {
		if text := strings.Join(values, ", "); !seen[text] {
			seen[text] = true
			inputs = append(inputs, Input{Values: values})
		}
	}
	return inputs
}

// largePatterns are values whose size is N or more, by their type.
var largePatterns = map[string][]string{
	"int":         {"N", "-N", "3 * N", "10 ** N", "-10 ** N", "2 ** N - 1", "1000 ** N"},
	"float":       {"N.0", "-N.0", "1e308"},
	"str":         {"'a' * N", "'1' * N", "'a' * 2 * N", "'ab' * N"},
	"list[int]":   {"[*range(N)]", "[0] * N", "[*range(N, 0, -1)]", "[1] * 2 * N"},
	"list[float]": {"[n / 1 for n in range(N)]", "[0.0] * N"},
	"list[str]":   {"['a'] * N"},
}

func largeValues(parameter Parameter, n int) (values []string) {
	for member := range strings.SplitSeq(parameter.Shape.String(), " | ") {
		for _, pattern := range largePatterns[member] {
			values = append(values, strings.ReplaceAll(pattern, "N", fmt.Sprint(n)))
		}
	}
	return values
}

func isInt(parameter Parameter) bool { return parameter.Shape.String() == "int" }

// eachLarge makes all the parameters large, and then some at random.
func eachLarge(parameters []Parameter, n int) (inputs [][]string) {
	const tries = 56
	random := rand.New(rand.NewPCG(1, 2))
	for try := range tries {
		var values []string
		for _, parameter := range parameters {
			value := parameter.Shape.Sample(random, try%4)
			if large := largeValues(parameter, n); len(large) > 0 && (try < len(large) || random.IntN(2) == 0) {
				value = large[try%len(large)]
			}
			values = append(values, value)
		}
		inputs = append(inputs, values)
	}
	return inputs
}

// spanning makes two neighbouring ints the first and the last index of a long sequence.
func spanning(parameters []Parameter, n int) (inputs [][]string) {
	sequences := map[string]string{"str": "'a' * %d", "list[int]": "[*range(%d)]", "list[float]": "[0.0] * %d"}
	length, others := 2*n, make([]string, len(parameters))
	for at, parameter := range parameters {
		if pattern := sequences[parameter.Shape.String()]; pattern != "" {
			others[at] = fmt.Sprintf(pattern, length)
		}
	}
	if strings.Join(others, "") == "" {
		return nil
	}
	return withNeighbours(parameters, others, "0", fmt.Sprint(length-1))
}

// graphs are the collections through which a depth-first search can go N steps, by their type, and the node at which it starts.
// The words differ from their neighbours in one letter, and are more than Python's usual limit.
var graphs = map[string]struct{ value, start string }{
	"dict[int, int]":       {"{n: min(n + 1, N) for n in range(N + 1)}", "0"},
	"dict[int, list[int]]": {"{n: [n + 1] * (n < N) for n in range(N + 1)}", "0"},
	"dict[int, set[int]]":  {"{n: {min(n + 1, N)} - {n} for n in range(N + 1)}", "0"},
	"dict[str, list[str]]": {"{str(n): [str(n + 1)] * (n < N) for n in range(N + 1)}", "'0'"},
	"list[list[int]]":      {"[[n + 1] * (n < N) for n in range(N + 1)]", "0"},
	"list[str]":            {"[" + denseWords + "]", "'aaa'"},
	"set[str]":             {"{" + denseWords + "}", "'aaa'"},
}

const denseWords = "a + b + c for a in 'abcdefghijk' for b in 'abcdefghijk' for c in 'abcdefghijk'"

// connected makes one parameter a graph with a long path, and another the start of that. The rest are small.
func connected(parameters []Parameter, n int) (inputs [][]string) {
	random, small := rand.New(rand.NewPCG(1, 4)), make([]string, len(parameters))
	for at, parameter := range parameters {
		if small[at] = parameter.Shape.Sample(random, 0); isInt(parameter) {
			small[at] = "-1" // no node, so a search for it goes on
		}
	}
	for at, parameter := range parameters {
		graph, ok := graphs[parameter.Shape.String()]
		if !ok {
			continue
		}
		values := slices.Clone(small)
		values[at] = strings.ReplaceAll(graph.value, "N", fmt.Sprint(n))
		for start, other := range parameters {
			if isText := other.Shape.String() == "str"; isInt(other) && graph.start == "0" || isText && graph.start != "0" {
				inputs = append(inputs, slices.Replace(slices.Clone(values), start, start+1, graph.start))
			}
		}
		inputs = append(inputs, values)
	}
	return inputs
}

// consecutiveFibonacci gives two neighbouring ints the worst case of Euclid's algorithm, which takes n steps (Lamé's theorem).
func consecutiveFibonacci(parameters []Parameter, n int) [][]string {
	const mostSteps = 20_000 // beyond which a literal has too many digits
	smaller, larger := big.NewInt(1), big.NewInt(1)
	for range min(n, mostSteps) {
		smaller, larger = larger, smaller.Add(smaller, larger)
	}
	return withNeighbours(parameters, make([]string, len(parameters)), smaller.String(), larger.String())
}

// withNeighbours returns an input for each two ints in a row, which get first and second. The rest
// get their value in others, or else a small one.
func withNeighbours(parameters []Parameter, others []string, first, second string) (inputs [][]string) {
	random := rand.New(rand.NewPCG(1, 3))
	for at, parameter := range parameters {
		if others[at] == "" && isInt(parameter) {
			others[at] = "-1"
		} else if others[at] == "" {
			others[at] = parameter.Shape.Sample(random, 1)
		}
	}
	for at := 1; at < len(parameters); at++ {
		if isInt(parameters[at-1]) && isInt(parameters[at]) {
			inputs = append(inputs, slices.Replace(slices.Clone(others), at-1, at+1, first, second))
		}
	}
	return inputs
}

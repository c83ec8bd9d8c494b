package replay

import (
	_ "embed"

	"pinaka-go/explore/prelude"
	"pinaka-go/frontend"
)

//go:embed testing.py
var testLoader string

// testModels has Python run a test through the models that the analysis used, so that neither library has to be installed.
type testModels struct {
	Loader string            // the source of testing.py
	Models map[string]string // by the path within the folder of the models
	Places map[string]frontend.Place
}

func modelsFor(runs []Run) testModels {
	t := testModels{testLoader, prelude.Packages("_testing", "hypothesis", "pytest"), map[string]frontend.Place{}}
	for _, run := range runs {
		if run.Test != nil {
			for _, file := range run.Test.Conftests {
				t.Places[file] = frontend.PlaceOf(file)
			}
		}
	}
	return t
}

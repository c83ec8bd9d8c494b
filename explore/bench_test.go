package explore_test

import (
	"path/filepath"
	"testing"

	"pinaka-go/explore"
	"pinaka-go/testdata/casefile"
)

func benchmarkCases(b *testing.B, folder string, adjust func(*explore.Options)) {
	for _, c := range casefile.ReadAll(b, folder) {
		b.Run(filepath.Base(c.Name), func(b *testing.B) {
			b.ReportAllocs()
			options := c.Options
			adjust(&options)
			for b.Loop() {
				c.Judge(b, mustCheck(b, c.Target, options))
			}
		})
	}
}

func BenchmarkSpeed(b *testing.B) { benchmarkCases(b, "speed", func(*explore.Options) {}) }
func BenchmarkConcrete(b *testing.B) {
	benchmarkCases(b, "../bench/concrete", func(*explore.Options) {})
}
func BenchmarkScaling(b *testing.B) { benchmarkCases(b, "../bench/scaling", func(*explore.Options) {}) }

func BenchmarkWithoutPresolve(b *testing.B) {
	benchmarkCases(b, "speed", func(o *explore.Options) { o.Presolve = false })
}

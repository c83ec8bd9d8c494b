package explore_test

import (
	"context"
	"fmt"
	"log"

	"pinaka-go/explore"
	"pinaka-go/frontend"
)

func ExampleCheck() {
	const source = "def share(total: int, parts: int) -> int:\n    return total // parts\n"
	module, err := frontend.Compile("prog.py", []byte(source))
	if err != nil {
		log.Fatal(err)
	}
	for _, pre := range []string{"parts >= 0", "parts > 0"} {
		target := explore.Target{Module: module, Function: "share", Pre: []string{pre}}
		result, err := explore.Check(context.Background(), target, explore.DefaultOptions())
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(pre+":", result.Verdict)
		for _, finding := range result.Findings {
			fmt.Printf("  line %d: %s from %s\n", finding.Line, finding.Kind, finding.Call)
		}
	}
	// Output:
	// parts >= 0: failed
	//   line 2: ZeroDivisionError from share(total=0, parts=0)
	// parts > 0: verified
}

package term

// Python returns t as a Python expression.
func Python(t *Term) string { return t.Value().String() }

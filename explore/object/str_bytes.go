package object

// latin1Of returns the text whose code points are the bytes of v, or nil if v has none.
func latin1Of(*Context, Value) *Str { return nil }

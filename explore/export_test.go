package explore

// SharingAtOnce returns the options with so many jobs, which share even the smallest tree.
func (o Options) SharingAtOnce(jobs int) Options {
	o.Jobs, o.shareAtOnce = jobs, true
	return o
}

// Idle counts the imports that are kept.
func (i *Imports) Idle() int { return len(i.idle) }

// Inferences counts the classes whose invariants have been inferred.
func (i *Imports) Inferences() int { return len(i.inferences.latest) }

// WithoutEarlierCalls returns the options with no search for histories.
func (o Options) WithoutEarlierCalls() Options {
	o.noEarlierCalls = true
	return o
}

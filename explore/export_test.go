package explore

// SharingAtOnce returns the options with so many jobs, which share even the smallest tree.
func (o Options) SharingAtOnce(jobs int) Options {
	o.Jobs, o.shareAtOnce = jobs, true
	return o
}

package explore

import "context"

// Survey loads the target as Check does, and searches nothing. It returns the footprint of that, whose
// Changes tell whether an edit has altered what the functions of the source may change.
func Survey(ctx context.Context, target Target, options Options) (*Footprint, error) {
	options.Footprint = new(Footprint)
	_, err := analyse(ctx, target.sharingImports(options), options, func(*analysis) error { return nil })
	return options.Footprint, err
}

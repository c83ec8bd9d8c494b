package environment

import "pinaka-go/frontend/paths"

// EvidentVersion returns the environment's version if its files show it. It starts no launcher, so it is cheap.
func (c Choice) EvidentVersion() Version {
	path := c.Path()
	if path == "" {
		return Version{}
	}
	found, _ := read(paths.Absolute(path), false)
	return found.Version
}

package replay

import _ "embed"

// World is the source of outside.py, which patches in the results that a finding lists.
//
//go:embed outside.py
var World string

// standIns is the source of unseen.py, which stands in for unseen modules.
//
//go:embed unseen.py
var standIns string

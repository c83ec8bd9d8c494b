package replay

import _ "embed"

// World is the source of outside.py, which patches in the results that a finding lists.
//
//go:embed outside.py
var World string

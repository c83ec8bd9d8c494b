package replay

import _ "embed"

// scheduler is the source of schedule.py, which makes threads take the turns that a finding lists.
//
//go:embed schedule.py
var scheduler string

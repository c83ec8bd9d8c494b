"""The intrinsics, which are written in Go. At run time all of _pinaka is one namespace."""

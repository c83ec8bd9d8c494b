- id: pinaka-go
  name: pinaka-go
  description: Find an input on which a Python function fails. Builds and installs the wheel, so it needs Go, make and libz3-dev.
  entry: pinaka-go check --force-exclude --allow-empty --allow-unknown
  language: python
  types: [python]
  require_serial: true

- id: pinaka-go-system
  name: pinaka-go
  description: Find an input on which a Python function fails, with the pinaka-go that pip has put in PATH.
  entry: pinaka-go check --force-exclude --allow-empty --allow-unknown
  language: system
  types: [python]
  require_serial: true

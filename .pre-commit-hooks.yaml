- id: pinaka-go
  name: pinaka-go
  description: Find an input on which a Python function fails. Builds pinaka-go, so it needs a C compiler and libz3-dev.
  entry: pinaka-go check --force-exclude --allow-empty --allow-unknown
  language: golang
  types: [python]
  require_serial: true

- id: pinaka-go-system
  name: pinaka-go
  description: Find an input on which a Python function fails, with the pinaka-go in PATH.
  entry: pinaka-go check --force-exclude --allow-empty --allow-unknown
  language: system
  types: [python]
  require_serial: true

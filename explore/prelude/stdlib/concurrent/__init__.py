"""Only `concurrent.futures` is modelled."""

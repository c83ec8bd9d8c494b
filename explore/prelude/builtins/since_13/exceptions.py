class PythonFinalizationError(RuntimeError):
    """Only a program raises it here."""

"""The features that CPython 3.12 knows. The compiler acts on them; their values are never used."""

annotations = division = print_function = absolute_import = unicode_literals = None
generators = nested_scopes = with_statement = generator_stop = None

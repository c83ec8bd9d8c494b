import checker_names_loaded

checker_names_loaded.PATCHED = True


class Counter:
    pass

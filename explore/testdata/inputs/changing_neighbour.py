"""Changes a global of changing_state.py, and one of its own."""

rate = 1


def reset():
    import changing_state

    global rate
    rate = 0
    changing_state.shared = 0


def scaled(n):
    return n // rate

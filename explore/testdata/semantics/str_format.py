def _each(write, specs):
    results = []
    for spec in specs.split("|"):
        try:
            results.append(write(spec))
        except (ValueError, TypeError, OverflowError, LookupError, AttributeError) as error:
            results.append(type(error).__name__)
    return results


def int_specs(n: int):
    """
    only
    try: 0
    try: 65
    try: -1234567
    """
    specs = "|5|<5|^+6d|*=8|05|#x|#010b|#X|o| d|,|08,|_b|#012_x|c|n|.2|s|,x|z|+c|5.|dd|,_|0<4"
    return _each(lambda spec: format(n, spec), specs), format(n > 0, ""), format(n > 0, "2")


def float_specs(x: float):
    """
    only
    try: 0.5
    try: -0.0001
    try: 1234567.891
    try: 100.0
    try: 1e16
    try: float("-inf")
    try: float("nan")
    """
    specs = "|.0f|.2f|#.0f|10.3e|E|g|.3G|#g|.3|.1|.0|#|+08.1f|,.2f|015,.1f|.1%|z.1f|<8|n|F|d|010,"
    return _each(lambda spec: format(x, spec), specs), str(x), repr([x])


def int_as_float():
    return f"{3:.1f}", _each(lambda spec: format(10**400, spec), "f")


def str_specs(s: str):
    return _each(lambda spec: format(s, spec), "|4|>4|*^5|.1|05|4.2s|=4|+|d|,"), f"{s:>{2 + 1}}|{s!r:6}"


def braces(n: int, s: str):
    """
    only
    try: 7, "ab"
    """
    templates = (
        "{} {}|{1}{0}{0}|{{{k}}}|{!r:>4}|{1!r}|{:{w}d}|{0.real}|{1[0]}|{k[1]}|{2}|{z}|{}{0}|{|}|{!x}|{0:{w:{w}}}"
        "|{0.}|{1[0]x}|{0!r|{1[}|{0.nope}|{1[5]}|{!}|a{:}b|{a{b}"
    )
    return _each(lambda t: t.format(n, s, k=[1, s], w=3), templates), _each(lambda t: t.format_map({"a": n}), "{a}|{}")


def percent(n: int, s: str):
    """
    only
    try: 65, "a"
    try: -3, "abc"
    """
    ints = "%d|%5i|%-5d.|%05d|%+.3d|%#x|%#06o|%X|%#.4x|%s|%r|%c|%%|%|%y|%d%d|%ld|% d|%05s|%08.3d|%5%"
    texts = "%s|%5s|%-5.1s.|%r|%a|%c|%d|%x|%f|"
    named = "%(a)s %(b)03d|%(c)s|%(a|%s|none"
    found = _each(lambda t: t % n, ints), _each(lambda t: t % s, texts), _each(lambda t: t % {"a": s, "b": n}, named)
    return found, "%*d|%.*s" % (-4, n, 1, s)


def percent_of_floats():
    return _each(lambda t: t % -2.55, "%f|%.1f|%8.2e|%g|%-8.1f.|%08.2f|%d|%x|%s|%#.0f")


def float_of_text(s: str):
    r"""
    searched
    only
    try: " -1_0.5e-1\n"
    try: ".5"
    try: "5."
    try: "."
    try: "1e"
    try: "1_.0"
    try: "1e999"
    try: "-InFinity"
    try: "nan"
    try: "\u0663.5"
    try: "0x1"
    try: ""
    """
    return float(s)

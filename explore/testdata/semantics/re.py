import re


def _seen(found):
    return found and (found.span(), found.group(), found.groups(), found.groupdict(""), found.lastindex)


def _all_ways(pattern, text, flags=0):
    compiled = re.compile(pattern, flags)
    found = [_seen(way(text)) for way in (compiled.match, compiled.search, compiled.fullmatch)]
    template = r"<\g<0>\n>" if isinstance(text, str) else rb"<\g<0>\n>"
    return found, compiled.findall(text), compiled.split(text), compiled.subn(template, text)


def patterns():
    texts = ["", "ab", "aab abb", "a1_ \u0663-b\n", "B\nA\u212a", "x=12,y=-3"]
    sources = r"""
        a* a+?b (a|ab)(b*) (?:ab|a){1,2} (a)?(b)? \d+ [^\W\d]+ [a-c-]{2} \bb\b \B ^a|b$ (?m)^\w$ (?s).\Z (\w)\1
        (?P<k>\w)=(?P<v>-?\d+) a(?=b) (?<!a)b (?<=a|=). (?i)[a-k]+ (?a)\w+\s (?:(a)|b)+ a{,2}b{ []=] \x61|\. (?:ab)*?\s
    """.split()
    return [_all_ways(source, text) for source in sources for text in texts], _all_ways("a b # c", "ab", re.X)


def on_symbolic_text(s: str):
    """
    try: "k=12"
    try: "ab a"
    """
    return _all_ways(r"(\w+)=(\d*)", s), re.findall(r"a|\s+", s), re.sub("[ab]+$", lambda m: m[0].upper(), s)


def windows_and_limits():
    word = re.compile(r"^b|\w")
    spans = [(found.span(), found.pos, found.endpos) for found in word.finditer("ab cd", 1, 4)]
    return spans, _seen(word.match("ab", 1)), re.split(",", "a,b,c", 1), re.sub(r"(a)(x)?", r"\2\1\1", "aaa", 2)


def escape(s: str):
    return re.escape(s + "a.b*[c]-_")


def faults():
    names = []
    calls = [lambda p=p: re.compile(p) for p in ("(", ")", "[a", r"\q", r"\1", "a{2,1}", "[b-a]", "(?P<1>a)")]
    calls += [lambda r=r: re.sub("a", r, "") for r in (r"\1", r"\g<x>", r"\q", "\\")]
    for call in calls + [lambda: re.match("a", 1), lambda: re.match("a", "a").group(1)]:
        try:
            call()
        except Exception as error:
            names.append(type(error).__name__)
    return names


def flags():
    every = [re.I, re.M | re.I | re.A, re.NOFLAG, re.I & re.M, ~re.I, 8 | re.S, re.RegexFlag(2), re.RegexFlag["X"]]
    texts = [(repr(flag), str(flag), f"{flag}", f"{flag:3}", flag.name, flag.value) for flag in every]
    return texts, type(re.I).__name__, re.I is re.IGNORECASE, re.I in re.I | re.M, re.compile("a", re.I | re.A).flags


def flags_by_choice(ignore: bool, s: str):
    """
    try: True, "A"
    """
    return bool(re.match("a", s, re.I if ignore else 0)), re.sub("a", "", "aaa", re.I)


def scoped_flags():
    texts = ["", "aB", "Ab\n", "x\xe9\u0663 1", "\u212ak"]
    sources = r"(?i:a)b (?i)a(?-i:b) (?s:.)$ (?m-s:.$) x(?a:\W)\d (?a)x(?u:\w) (?ai:k)+ (?i:k)+ (?u)\w (?a:\d+)".split()
    return [_all_ways(source, text) for source in sources + ["(?x: a )B| 1"] for text in texts]


def of_bytes():
    texts = [b"", b"ab A", b"\xe9\xc9\xb2\x85\x1c1_\n", b"k=12"]
    sources = rb"a* \w+ \s \d \b (?i)[a\xe9] (?P<k>\w)=(x)?(\d+) (?a:\W) [\x80-\xff]+ (.)\1|$".split()
    flags = re.compile(b"a").flags, re.compile(b"a", re.A | re.I).flags, re.compile(b"a") == re.compile("a")
    return [_all_ways(source, text) for source in sources for text in texts], flags, re.escape(b"a.\xe9-")


def of_symbolic_bytes(data: bytes):
    """
    try: b"k=1\\xff"
    """
    return _all_ways(rb"(\w+)=(\d*)", data), re.sub(b"[a=]", lambda m: m[0] * 2, data), re.findall(b".", data)


def text_for_bytes_without_a_match():
    return re.sub(b"(a)", r"<\1>", b"bc")


def qualified_name_of_a_builtin_method():
    return re.sub(r"\W", " ", dict.keys.__qualname__)


def faults_of_bytes():
    names = []
    calls = [lambda p=p: re.compile(p) for p in (rb"\u0041", rb"[\U00000041]", b"(?u:a)", b"(?P<\xe9>a)")]
    calls += [lambda: re.match(b"a", "a"), lambda: re.match("a", b"a"), lambda: re.match(b"a", None)]
    for call in calls + [lambda: re.sub(b"a", lambda m: "x", b"ba"), lambda: re.sub(b"a", b"\\g<\xe9>", b"a")]:
        try:
            call()
        except Exception as error:
            names.append(type(error).__name__)
    return names


def faults_in_scoped_flags():
    refused = []
    for source in ("(?i-:a)", "(?-:a)", "(?-a:a)", "(?i-i:a)", "(?au:a)", "(?i-s-m:a)", "(?i:a", "(?ii:a)"):
        try:
            re.compile(source)
        except re.error:
            refused.append(source)
    return refused


def no_way_back():
    texts = ["", "aaa", "abab", "aabc", "1.2."]
    sources = r"a*+a a++b a?+a a{1,2}+a (?>a|ab)c (?>(a+))(b)? (?:a|ab){2}+ (?:\d\.?)*+$ (a(x)?|b)?+b (?>a*?)b".split()
    return [_all_ways(source, text) for source in sources for text in texts]


def no_way_back_on_symbolic_text(s: str):
    """
    try: "V1.2"
    try: "1.a"
    """
    return _seen(re.fullmatch(r"(?i:v)?+(\d++(?:\.\d+)*+)(?>\.|\.a)?", s)), _seen(re.search(r"a++b", s))


def further_syntax():
    texts = ["", "aab", "(a)b", "\xc9\xe9\u03c2\u03a3", "a\0A"]
    sources = r"""
        (a*)* (a*)+?b (?:a|)*b (|a){2,3} (?:\b)+a (?:ab?){1,9000} (\()?a(?(1)\)|b) a(?#\))+ \0|\101[\0] (a)*+b (?:a?)++
        (?i)\xe9+\u03c3 (?i)[\xe0-\u03ff]+ (?i)(.)\0?\1 (a)(?<=\1) \N{LATIN}
    """.replace("LATIN", "SPACE").split()
    return [_all_ways(source, text) for source in sources for text in texts], re.sub("(a)", r"\101\0\01", "a")


def further_faults():
    names = []
    sources = r"* a** ^* (?<=a+) a(?i) (?z) (?(2)a) (a)(?(1)a|b|c) \400 [\8] (?L)a (?#".split()
    for source, flags in [(source, 0) for source in sources] + [("a", re.L), (b"a", re.U), ("a", re.A | re.U)]:
        try:
            re.compile(source, flags)
        except Exception as error:
            names.append(type(error).__name__)
    return names


def scanners():
    lexicon = [(r"\d+", lambda scanner, token: int(token)), (r"\s", None), (r"\w+", "word")]
    steps = re.compile("a|b").scanner("ab-a")
    texts = repr(re.compile("a'", re.I | re.A)), repr(re.match("(a)", "ab")), re.match(b"(a)", bytearray(b"ab")).regs
    return re.Scanner(lexicon).scan("1 ab \xe9"), [_seen(steps.match()) for _ in range(4)], texts

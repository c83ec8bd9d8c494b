import json


def _read(text, **options):
    try:
        return json.loads(text, **options)
    except json.JSONDecodeError as error:
        return error.msg, error.pos, error.lineno, error.colno
    except Exception as error:
        return type(error).__name__


def _written(value, **options):
    try:
        return json.dumps(value, **options)
    except Exception as error:
        return type(error).__name__


def known_text():
    texts = r"""
        null|-0|01|1.|1.5e+3|1E2|1e|-|-Infinity|NaN|tru|[]|[1 2]|[1,|{"a":1,"a":[{}]}|{1:2}|{"a" 1}|{"a":}|"a|"\|"\x"
        |"\n\/\u00e9"|"\u12"|"\ud83d\ude00"|"\ud83d\u0041"|"\ud83d\uxxxx"|"\u0041| [ true , false ] |1 1|
    """.strip().split("|")
    others = ['"\n"', "\u0663", b"[1]", "[1]".encode("utf-16"), b"\xef\xbb\xbf1", b'"\xff"', 1, None]
    return [_read(text) for text in texts + others]


def hooks():
    text = '{"a": [1, 2.5, NaN], "b": {"c": "\t"}}'
    ways = [{"object_hook": len}, {"object_pairs_hook": tuple}, {"parse_int": str, "parse_float": str, "parse_constant": str}]
    return [_read(text, strict=False, **way) for way in ways], json.JSONDecoder().raw_decode("[1] x"), _read("1", none=1)


def symbolic_text(text: str):
    """
    try: '{"k": [-1]}'
    try: '"\\\\u00e9"'
    try: 'true'
    """
    return _read(text)


def symbolic_values(s: str, n: int, flag: bool):
    """
    try: '"\\U0001f600\\x7f', 1, True
    """
    return json.dumps({s: [n, flag, None]}), json.dumps(s, ensure_ascii=False)


class _Sets(json.JSONEncoder):
    def default(self, o):
        return sorted(o) if isinstance(o, set) else super().default(o)


def options():
    value = {"b": [1, (2.5, [], {})], "a": {"\xe9": float("inf")}}
    ways = [{}, {"indent": 2}, {"indent": "\t", "sort_keys": True}, {"separators": (",", ":")}, {"allow_nan": False}]
    cycle = []
    cycle.append(cycle)
    odd = [{1: 1, None: 2, 1.5: 3, False: 4}, {(): 1, "a": 2}, {1}, b"", cycle, {1: 1, "a": 2}]
    helps = [{}, {"skipkeys": True}, {"default": repr}, {"cls": _Sets}, {"sort_keys": True}]
    chunks = list(json.JSONEncoder(indent=1).iterencode(value))
    return [_written(value, **way) for way in ways], [_written(v, **way) for v in odd for way in helps], chunks


def error_text():
    return str(json.JSONDecodeError("why", "a\nbc", 3))


def line_of_an_error_is_assigned():
    error = json.JSONDecodeError("bad", "a\nb", 2)
    error.lineno += 10
    return error.lineno, error.colno

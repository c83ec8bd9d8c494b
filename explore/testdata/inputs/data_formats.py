import base64
import hashlib
import json
import re
import struct
import unicodedata

IRREGULAR = re.compile(r"a|b(?!(c))")


def _read(text):
    try:
        return json.loads(text)
    except ValueError:
        return None


def checked_document(text: str):  # verified
    document = _read(text)
    count = document.get("count") if isinstance(document, dict) else None
    return count + 1 if isinstance(count, int) else 0


def deep_in_a_document(data: bytes):  # failed
    document = _read(data.strip())
    if isinstance(document, dict) and isinstance(document.get("parts"), list) and len(document["parts"]) == 2:
        assert document["parts"][1] != 4242


def opening_tells_the_kind(text: str):  # verified
    if text.startswith("{") and (document := _read(text)) is not None:
        return document.get("a")


def text_that_dumps_never_gives(text: str):  # failed
    assert not (len(text) == 3 and _read(text) == [])


def too_short_for_a_container(text: str):  # verified
    if len(text) < 2:
        assert not isinstance(_read(text), list)


def bytes_need_not_be_text(data: bytes):  # failed
    try:
        json.loads(data)
    except json.JSONDecodeError:
        pass


def any_scalars_are_written(s: str, n: int, x: float):  # verified
    return json.dumps({"a": s, "b": [n, x]})


def bad_padding(text: str):  # failed
    try:
        base64.b64decode(text).decode()
    except UnicodeError:
        pass


def any_base64_is_survived(text: str):  # verified
    try:
        base64.b64decode(text).decode()
    except ValueError:
        pass


def packing_round_trip(n: int):  # verified
    assert struct.unpack(">I", struct.pack(">I", n % 2**32))[0] == n % 2**32


def digest_has_its_size(data: bytes):  # verified
    assert len(hashlib.sha256(data).hexdigest()) == 64


def digest_is_not_inverted(data: bytes):  # unknown: a digest of symbolic data
    assert hashlib.md5(data).digest() != bytes(16)


def slug(text: str):  # verified
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode("ascii")


def irregular_part_is_not_reached():  # verified
    assert IRREGULAR.match("a")


def irregular_part_is_reached():  # unknown: a group in a negative lookaround
    assert IRREGULAR.match("b")

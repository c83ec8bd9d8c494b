import hashlib
import hmac


def _tried(function, *args, **keywords):
    try:
        return function(*args, **keywords)
    except Exception as error:
        return type(error).__name__


def known_data():
    results = []
    for name in sorted(hashlib.algorithms_guaranteed):
        digest = getattr(hashlib, name)(b"a")
        digest.copy().update(b"lost")
        digest.update(bytearray(b"\xff"))
        text = digest.hexdigest(5) if "shake" in name else digest.hexdigest()
        results.append((digest.name, digest.digest_size, digest.block_size, text))
    return results, hashlib.new("SHA256", b"a").digest(), hashlib.blake2b(b"a", digest_size=9, key=b"k").digest()


def keyed():
    signatures = [hmac.new(b"k" * 70, b"m", how).hexdigest() for how in ("sha1", hashlib.sha256, lambda d=b"": hashlib.md5(d))]
    derived = hashlib.pbkdf2_hmac("sha256", b"p", b"s", 3), hashlib.scrypt(b"p", salt=b"s", n=4, r=2, p=1, dklen=9)
    return signatures, hmac.digest(b"k", b"m", "md5"), derived


def faults():
    calls = [(hashlib.md5, "a"), (hashlib.new, "none"), (hmac.new, b"k", b"m", "none"), (hmac.new, b"k"), (hmac.new, "k", b"", "md5")]
    calls += [(hashlib.pbkdf2_hmac, name, b"", b"", n) for name, n in (("md5", 0), ("md5", 2**31), ("", 1))]
    costs = [(3, 1, 1), (-2, 1, 1), (2, 0, 1), (2, 1, -1), (2**16, 1, 1), (2**15, 8, 1)]
    return [_tried(*call) for call in calls], [_tried(hashlib.scrypt, b"", salt=b"", n=n, r=r, p=p) for n, r, p in costs]


def compared(a: str, b: str):
    """
    try: "ab", "ab"
    """
    return _tried(hmac.compare_digest, a, b), _tried(hmac.compare_digest, a, b"ab")


def size_of_any(data: bytes):
    return len(hashlib.sha256(data).hexdigest()), len(hmac.new(data, data, "sha1").digest())

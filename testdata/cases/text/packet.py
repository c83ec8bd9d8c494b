# function: f
# expect: failed IndexError
# witness: f(b"PK\x01")
# about: bytes as an input
def f(data: bytes) -> int:
    if data.startswith(b"PK") and len(data) > 2:
        return data[2 + data[2]]
    return 0

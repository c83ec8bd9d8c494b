# function: f
# expect: verified
# about: count and split agree on text of any length
def f(line: str) -> str:
    line = line.strip()
    if line.count(".") != 3:
        return ""
    first, _, _, last = line.split(".")
    assert "." not in first
    return first + last

# function: f
# expect: failed ValueError
# witness: f("..")
# about: a count says nothing of the rest of the text
def f(line: str) -> str:
    if line[1:].count(".") != 1:
        return ""
    first, last = line.split(".")
    return first + last

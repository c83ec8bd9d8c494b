# command: terminate
# function: f
# expect: failed NonTermination
# witness: f('#')
# about: a continue leaves out the increment
def f(text: str) -> int:
    at = count = 0
    while at < len(text):
        if text[at] == "#":
            count += 1
            continue
        at += 1
    return count

# function: f
# expect: verified
# about: case, replacement, splitting and joining are safe for every length
def f(text: str) -> str:
    words = text.upper().replace("--", " ").split()
    if not words:
        return ""
    return words[0][0] + "_".join(words[1:]) + text.split(",")[0]

# function: f
# expect: verified
# about: searches are terms, so they hold for every length
def f(text: str) -> str:
    line = text.strip()
    if line:
        assert not line[0].isspace()
    at = line.find("=")
    return line[at] + line.partition("=")[2] if at >= 0 else ""

"""The syntax of the fields in a template of str.format."""


def first_of(text: str, marks: str) -> int:
    """Where the first of the marks stands, or the length."""
    for mark in marks:
        text = text.partition(mark)[0]
    return len(text)


def split_field(text: str) -> tuple[str, str, str, str]:
    """Of what follows an opening brace: the name, the conversion, the specification and the rest."""
    at = first_of(text, "{}[!:")
    while text.startswith("[", at):
        at += first_of(text[at:], "]")
        at += first_of(text[at:], "{}[!:")
    name, conversion = text[:at], ""
    if text.startswith("!", at):
        conversion = text[at + 1 : at + 2]
        at += 2
    if text.startswith("}", at):
        return name, conversion, "", text[at + 1 :]
    if text.startswith(":", at):
        depth = 1
        for end in range(at + 1, len(text)):
            depth += (text[end] == "{") - (text[end] == "}")
            if depth == 0:
                return name, conversion, text[at + 1 : end], text[end + 1 :]
    raise ValueError("expected '}' before end of string")

# command: terminate
# function: Spans.append
# expect: failed NonTermination
# witness: Spans.append((s := Spans("bold")), s)
# about: the list grows as fast as it is read, if both arguments are one object
class Spans:
    def __init__(self, style: str) -> None:
        self.spans = [(0, style)]

    def append(self, other: "Spans") -> None:
        self.spans.extend((start + 1, style) for start, style in other.spans)

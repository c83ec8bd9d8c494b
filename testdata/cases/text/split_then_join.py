# function: f
# expect: verified
# about: what no summary can show is proved exactly within a bound
def f(text: str) -> None:
    if len(text) <= 5:
        assert ",".join(text.split(",")) == text
        assert len(text.split(",")) == text.count(",") + 1

# function: remainder
# expect: unknown
# about: our divmod divides with //, whose message is not that of CPython's divmod
def remainder() -> None:
    try:
        divmod(1.0, 0.0)
    except ZeroDivisionError as error:
        assert str(error) == "float floor division by zero"

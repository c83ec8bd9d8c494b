# function: kind
# expect: unknown
# about: CPython says "5 is not in list", and neither a proof nor a finding may rest on our wording
def kind() -> None:
    try:
        [1].index(5)
    except ValueError as error:
        assert str(error) == "5 is not in list"

# function: pick
# expect: failed AssertionError
# about: no name of a parameter makes it one with a choice
def pick(choices: tuple[int], choices_: tuple[int]) -> None:
    drawn = nondet_int()
    assert drawn in (choices[0], choices_[0])

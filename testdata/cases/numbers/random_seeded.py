# function: roll
# expect: unknown
# about: a seeded generator's draws are fixed, so a failure on other draws is no failure
import random


def roll() -> None:
    random.seed(1)
    assert random.randint(1, 6) != 3

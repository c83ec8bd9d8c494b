# function: roll
# expect: verified
# about: what holds for every draw is proved
import random


def roll(xs: list[int]) -> None:
    assert 2 <= random.randint(1, 6) + random.randint(1, 6) <= 12
    assert random.randrange(10, 0, -3) in (10, 7, 4, 1)
    assert 1 <= random.uniform(1, 2) <= 2
    first, second = random.sample(range(5), 2)
    assert first != second
    if xs:
        assert random.choice(xs) in xs

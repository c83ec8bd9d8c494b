# function: sigmoid
# expect: verified
# about: facts about exp rule out overflow and division by zero
import math


def sigmoid(x: float) -> float:
    if not x > -700:
        return 0.0
    value = 1 / (1 + math.exp(-x))
    assert 0 <= value <= 1
    return value

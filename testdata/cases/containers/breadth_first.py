# function: drain
# expect: verified
# about: a deque in a loop of any length
from collections import deque


def drain(xs: list[int]) -> int:
    waiting, total = deque(xs), 0
    while waiting:
        total += waiting.popleft()
    return total

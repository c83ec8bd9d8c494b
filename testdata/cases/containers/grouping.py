# function: group
# expect: verified
# about: defaultdict and Counter over any list
from collections import Counter, defaultdict


def group(words: list[str]) -> int:
    sizes = defaultdict(int)
    for word in words:
        sizes[word] += len(word)
    return sizes["a"] + Counter(words)["b"]

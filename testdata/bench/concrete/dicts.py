# flags: --script --prove=false
# expect: verified
# about: dicts and sets with int, str and tuple keys
def tally(rounds: int) -> int:
    words = ["ash", "birch", "cedar", "elm", "fir", "oak", "yew"]
    by_number: dict[int, int] = {}
    by_word = {word: 0 for word in words}
    seen = set()
    for i in range(rounds):
        key = i * 31 % 1000
        by_number[key] = by_number.get(key, 0) + 1
        by_word[words[i % 7]] += 1
        if (key, i % 3) not in seen:
            seen.add((key, i % 3))
    return len(seen) + sum(by_number.values()) + sum(by_word.values())


assert tally(500_000) == 1_003_000

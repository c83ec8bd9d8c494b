# flags: --script --prove=false
# expect: verified
# about: characters, slices, split and join
def scramble(rounds: int) -> int:
    text, vowels = "the quick brown fox jumps over the lazy dog", 0
    for _ in range(rounds):
        for ch in text:
            if ch in "aeiou":
                vowels += 1
        words = text.split(" ")
        text = " ".join(words[1:] + [words[0][::-1]])
        if text.startswith("dog") and text[-1] == "x":
            vowels += len(text.upper() + str(vowels))
    return vowels


assert scramble(60_000) == 660_000

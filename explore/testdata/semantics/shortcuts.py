"""The operations that the machine has shortcuts for, at the edges of those."""


def enumerate_while_it_grows(n: int):
    items, seen = [n, 1], []
    for at, item in enumerate(items, 2**63 - 2):
        if len(items) < 4:
            items.append(item + 1)
        seen.append((at, item))
    else:
        seen.append(at)
    return seen


def zip_takes_from_the_first(n: int, text: str):
    first, second, seen = iter([n, 2, 3, 4]), iter("ab"), []
    for a, b in zip(first, second):
        seen.append((a, b))
    for a, a in zip(range(2), text):
        seen.append(a)
    return seen, list(first)


def pair_is_kept_or_spread(n: int):
    pairs, box = enumerate([(n, 1), (2, 3), (4, 5), (6,)]), [0, 0]
    for pair in pairs:
        break
    for box[0], box[1] in pairs:
        break
    for at, *rest in pairs:
        break
    try:
        for at, (a, b) in pairs:
            pass
    except ValueError:
        return pair, box, at, rest


def own_class_named_zip(n: int):
    class zip:
        _sources, _strict = (iter([1]), iter([2])), False

        def __iter__(self):
            return self

        def __next__(self):
            return n, n

    for a, b in zip():
        return a, b


def store_item(at: int):
    items = [0, 1, 2]
    items[at] = at
    return [item for item in items if item]


def classes_of_ints(n: int):
    return [(type(v) is int, type(v) is not bool, type(v) is float) for v in (n, 2**70, True, 1.0)]


def character_in_text(text: str):
    return [(ch in "aB", ch not in "aB", ch in "", "" in ch, "ab" in ch + "b") for ch in text + "a\xe9"]

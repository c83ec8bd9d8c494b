"""Each function is safe, and its proof takes facts about keys, order, links or the parts of a string."""

from collections import deque

from pinaka import invariant


def distances(graph: dict[int, list[int]], start: int):
    dist = {start: 0}
    todo = deque([start])
    while todo:
        u = todo.popleft()
        for v in graph.get(u, []):
            if v not in dist:
                dist[v] = dist[u] + 1
                todo.append(v)


def counted_words(words: list[str]):
    counts = {}
    for w in words:
        counts[w] = counts.get(w, 0) + 1
    return [counts[w] for w in words]


def counted_letters(text: str):
    counts = {}
    for letter in text:
        if letter in counts:
            counts[letter] += 1
        else:
            counts[letter] = 1
    for letter in text:
        assert counts[letter] >= 1


def best_key(d: dict[str, int]):
    if d:
        return d[max(d, key=d.get)]


def keys_in_order(words: list[str]):
    order, first = [], {}
    for at, w in enumerate(words):
        if w not in first:
            first[w] = at
            order.append(w)
    return [first[w] for w in order]


def flood(n: int):
    steps = {(0, 0): 0}
    todo = [(0, 0)]
    while todo:
        r, c = todo.pop()
        for near in (r + 1, c), (r, c + 1):
            if r + c < n and near not in steps:
                steps[near] = steps[r, c] + 1
                todo.append(near)


def large_keys(d: dict[int, int]):
    large = [k for k in d if d[k] > 9]
    return [d[k] for k in large]


def no_repeats(xs: list[int]):
    seen, out = set(), []
    for x in xs:
        if x not in seen:
            seen.add(x)
            out.append(x)
    assert len(set(out)) == len(out)


def reversal(xs: list[int]):
    old = xs[:]
    i, j = 0, len(xs) - 1
    while i < j:
        xs[i], xs[j] = xs[j], xs[i]
        i, j = i + 1, j - 1
    assert xs == old[::-1]


def complete_search(xs: list[int], t: int):
    if not all(a <= b for a, b in zip(xs, xs[1:])):
        return
    lo, hi = 0, len(xs) - 1
    while lo <= hi:
        mid = (lo + hi) // 2
        if xs[mid] == t:
            return
        if xs[mid] < t:
            lo = mid + 1
        else:
            hi = mid - 1
    assert t not in xs


def insertion_by_swaps(xs: list[int]):
    for i in range(1, len(xs)):
        j = i
        while j > 0 and xs[j - 1] > xs[j]:
            xs[j - 1], xs[j] = xs[j], xs[j - 1]
            j -= 1
    assert all(xs[k] <= xs[k + 1] for k in range(len(xs) - 1))


def insertion_by_shifts(xs: list[int]):
    for i in range(1, len(xs)):
        key, j = xs[i], i - 1
        while j >= 0 and xs[j] < key:
            xs[j + 1] = xs[j]
            j -= 1
        xs[j + 1] = key
    for k in range(1, len(xs)):
        assert xs[k - 1] >= xs[k]


def selection(xs: list[int]):
    for i in range(len(xs)):
        least = i
        for j in range(i + 1, len(xs)):
            if xs[j] < xs[least]:
                least = j
        xs[i], xs[least] = xs[least], xs[i]
    assert all(xs[k] <= xs[k + 1] for k in range(len(xs) - 1))


def bubble(xs: list[int]):
    n = len(xs)
    for i in range(n):
        for j in range(n - i - 1):
            if xs[j] > xs[j + 1]:
                xs[j], xs[j + 1] = xs[j + 1], xs[j]
    assert all(xs[k] <= xs[k + 1] for k in range(n - 1))


def stated_pairs(xs: list[int]):
    for i in range(1, len(xs)):
        invariant(all(xs[a] <= xs[b] for b in range(i) for a in range(b)))
        if xs[i] < xs[i - 1]:
            xs[i] = xs[i - 1]


def stated_witness(xs: list[int]):
    best = 0
    for i in range(len(xs)):
        invariant(best == 0 or any(xs[k] * 3 == best for k in range(i)))
        if xs[i] > 5:
            best = xs[i] * 3


class _Node:
    def __init__(self, value: int, link: "_Node | None" = None) -> None:
        self.value = value
        self.link = link


class _Tree:
    def __init__(self, key: int) -> None:
        self.key = key
        self.left: _Tree | None = None
        self.right: _Tree | None = None


def stack_length(xs: list[int]):
    head = None
    for x in xs:
        head = _Node(abs(x), head)
    n = 0
    while head is not None:
        assert head.value >= 0
        n += 1
        head = head.link
    assert n == len(xs)


def pops_all(n: int):
    top = None
    for i in range(n):
        top = _Node(i, top)
    for _ in range(n):
        top = top.link


def appended(xs: list[int]):
    first = last = _Node(1)
    for x in xs:
        last.link = _Node(abs(x) + 1)
        last = last.link
    while first:
        assert first.value > 0
        first = first.link


def built_and_reversed(xs: list[int]):
    head, before = None, None
    for x in xs:
        head = _Node(max(x, 1), head)
    while head:
        head.link, before, head = before, head, head.link
    while before:
        100 // before.value
        before = before.link


def search_tree(xs: list[int]):
    root = _Tree(0)
    for x in xs:
        at = root
        while True:
            if x < at.key:
                if at.left is None:
                    at.left = _Tree(x)
                    break
                at = at.left
            else:
                if at.right is None:
                    at.right = _Tree(x)
                    break
                at = at.right


def reversed_input(head: _Node | None):
    before = None
    while head is not None:
        head.link, before, head = before, head, head.link
    return before


def parts(s: str):
    for part in s.split(","):
        assert "," not in part


def words(s: str):
    for word in s.split():
        assert " " not in word


def split_and_joined(s: str):
    assert ", ".join(s.split(", ")) == s


def joined_and_split(fields: list[str]):
    if fields and all(";" not in field for field in fields):
        assert ";".join(fields).split(";") == fields


def written_and_read(xs: list[int]):
    for x in xs:
        assert int(str(x)) == x


def two_sum(xs: list[int], t: int):
    seen = {}
    for i, x in enumerate(xs):
        if t - x in seen:
            assert xs[seen[t - x]] + x == t
        seen[x] = i


def pop_all(d: dict[int, int]):
    for k in list(d):
        del d[k]


def partition(xs: list[int], p: int):
    i = 0
    for j in range(len(xs)):
        if xs[j] < p:
            xs[i], xs[j] = xs[j], xs[i]
            i += 1
    assert all(x < p for x in xs[:i]) and all(x >= p for x in xs[i:])


def lower_bound(xs: list[int], t: int):
    xs = sorted(xs)
    lo, hi = 0, len(xs)
    while lo < hi:
        mid = (lo + hi) // 2
        if xs[mid] < t:
            lo = mid + 1
        else:
            hi = mid
    assert all(x < t for x in xs[:lo])


def bump(head: _Node | None):
    while head:
        head.value += 1
        head = head.link


def merge(a: list[int], b: list[int]):
    a, b, out, i, j = a[:], b[:], [], 0, 0
    if all(a[k] <= a[k + 1] for k in range(len(a) - 1)) and all(b[k] <= b[k + 1] for k in range(len(b) - 1)):
        while i < len(a) and j < len(b):
            if a[i] <= b[j]:
                out.append(a[i])
                i += 1
            else:
                out.append(b[j])
                j += 1
        out += a[i:] + b[j:]
        assert all(out[k] <= out[k + 1] for k in range(len(out) - 1))


def _built(xs):
    head = None
    for x in xs:
        head = _Node(x, head)
    return head


def _length(node):
    n = 0
    while node is not None:
        n, node = n + 1, node.link
    return n


def reversal_keeps_the_length(xs: list[int]):
    head, before = _built(xs), None
    while head is not None:
        head.link, before, head = before, head, head.link
    assert _length(before) == len(xs)


def queued(xs: list[int]):
    head = tail = None
    for x in xs:
        node = _Node(x)
        if tail is None:
            head = node
        else:
            tail.link = node
        tail = node
    assert _length(head) == len(xs)


def unlinks_some(xs: list[int]):
    head = at = _built(xs)
    gone = 0
    while at is not None and at.link is not None:
        if at.link.value < 3:
            at.link = at.link.link
            gone += 1
        else:
            at = at.link
    assert _length(head) == len(xs) - gone


def grows_at_the_end(xs: list[int]):
    head = last = _Node(0, _built(xs))
    while last.link is not None:
        last = last.link
    last.link = _Node(1)
    assert _length(head) == len(xs) + 2

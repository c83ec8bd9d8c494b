"""Each function fails on the input in its docstring, and is close to one that a proof about structures covers."""


class _Node:
    def __init__(self, value: int, link: "_Node | None" = None) -> None:
        self.value = value
        self.link = link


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


def a_key_is_removed(words: list[str]):
    """(['a', 'b', 'c', 'd'],)"""
    counts = {}
    for w in words:
        counts[w] = 1
        if len(counts) == 4:
            del counts[words[0]]
    return [counts[w] for w in words]


def another_key_is_stored(words: list[str]):
    """(['a', 'b', 'cccccc'],)"""
    counts = {}
    for w in words:
        counts[w[:5]] = 1
    return [counts[w] for w in words]


def the_pair_is_swapped(n: int):
    """(9,)"""
    steps, todo = {(0, 0): 0}, [(0, 0)]
    while todo:
        r, c = todo.pop()
        if r < n:
            steps[r + 1, c + r] = steps[r, c]
            todo.append((c + r, r + 1))


def written_numbers_differ(xs: list[int]):
    """([1, 2, 3, 4, 5],)"""
    out = []
    for x in xs:
        out.append(str(x))
    assert len(out) < 5 or out[3] == out[4]


def a_repeat_slips_in(xs: list[int]):
    """([1, 2, 3, 4, 5, 1],)"""
    seen, out = set(), []
    for x in xs:
        if x not in seen or len(out) == 5:
            seen.add(x)
            out.append(x)
    assert len(set(out)) == len(out)


def the_first_is_not_sorted(xs: list[int]):
    """([2, 1],)"""
    for i in range(1, len(xs)):
        j = i
        while j > 1 and xs[j - 1] > xs[j]:
            xs[j - 1], xs[j] = xs[j], xs[j - 1]
            j -= 1
    assert all(xs[k] <= xs[k + 1] for k in range(len(xs) - 1))


def every_other_is_sorted(xs: list[int]):
    """([5, 0, 6, 1, 7, 2],)"""
    if len(xs) > 5 and all(xs[k] <= xs[k + 2] for k in range(len(xs) - 2)):
        assert xs[0] <= xs[5]


def the_order_is_not_strict(xs: list[int]):
    """([1] * 20,)"""
    if len(xs) > 9 and all(a <= b for a, b in zip(xs, xs[1:])):
        assert xs[0] < xs[9]


def the_generator_counts(xs: list[int]):
    """([1] * 20,)"""
    seen = []
    if all(seen.append(x) is None for x in xs):
        assert len(seen) < 20 or xs[0] != xs[1]


def the_generator_leaves_a_name(xs: list[int]):
    """([0] * 20 + [7],)"""
    last = 0
    if any((last := x) > 5 for x in xs):
        assert last == xs[0]


def the_iterator_is_shared(xs: list[int]):
    """([0, 9, 0],)"""
    items = iter(xs)
    if any(x > 5 for x in items):
        assert xs[0] > 5 or next(items, None) is None


def the_generator_raises(xs: list[int]):
    """([1] * 20 + [0],)"""
    assert all(10 // x > -99 for x in xs) or xs[0] > 0


def a_node_is_skipped(xs: list[int]):
    """([1] * 9,)"""
    head = None
    for x in xs:
        head = _Node(x, head)
    if len(xs) > 8:
        head.link.link = head.link.link.link
    n = 0
    while head is not None:
        n, head = n + 1, head.link
    assert n == len(xs)


def a_node_is_changed_by_another_name(xs: list[int]):
    """([1] * 9,)"""
    head = middle = None
    for at, x in enumerate(xs):
        head = _Node(1, head)
        if at == 4:
            middle = head
    if middle:
        middle.value = 0
    while head:
        1 // head.value
        head = head.link


def a_walk_changes_what_is_ahead(xs: list[int]):
    """([1] * 9,)"""
    head = None
    for x in xs:
        head = _Node(1, head)
    n = 0
    while head:
        1 // head.value
        if n == 5 and head.link and head.link.link:
            head.link.link.value = 0
        n, head = n + 1, head.link


def a_link_gets_another_type(head: _Node | None):
    """(_Node(0, _Node(0, _Node(0, _Node(7)))),)"""
    at = head
    while at is not None:
        following = at.link
        if at.value == 7 and at is not head:
            at.link = 7
        at = following
    while head is not None:
        head = head.link


def relinking_forgets_the_order(head: _Node | None):
    """(_Node(0, _Node(1)),)"""
    first, before = head, None
    if head is None or head.link is None:
        return
    while head is not None:
        head.link, before, head = before, head, head.link
    first.link.value


def a_limit_leaves_separators(s: str, n: int):
    """('a,b,c', 1)"""
    for part in s.split(",", n):
        assert "," not in part


def a_part_holds_the_separator(fields: list[str]):
    """(['a;b'],)"""
    if fields and all("," not in field for field in fields):
        assert ";".join(fields).split(";") == fields


def no_parts_become_one(fields: list[str]):
    """([],)"""
    if all(";" not in field for field in fields):
        assert ";".join(fields).split(";") == fields


def the_parts_were_changed(s: str):
    """('a,b',)"""
    parts = s.split(",")
    parts[-1] = ""
    assert ",".join(parts) == s


def a_list_is_cut_further_on(xs: list[int]):
    """([1, 1, 7, 1, 1, 1],)"""
    head = at = _built(xs)
    while at is not None:
        if at.value == 7:
            at.link = None
        at = at.link
    assert _length(head) == len(xs)


def two_lists_share_their_end(xs: list[int]):
    """([1, 1, 1, 1, 1],)"""
    one, other = None, None
    for x in xs:
        one, other = _Node(x, one), _Node(x, one)
    if one is not None and one.link is not None:
        one.link.link = None
        assert _length(other) == len(xs)


def a_node_is_unlinked_ahead_of_a_walk(xs: list[int]):
    """([1, 1, 1, 1, 1, 1],)"""
    head = ahead = _built(xs)
    while ahead is not None and ahead.link is not None and ahead.link.link is not None and ahead.link.link.link:
        ahead = ahead.link
    if ahead is not None and ahead is not head:
        ahead.link = None
    assert _length(head) == len(xs)


def the_end_grows_during_a_walk(xs: list[int]):
    """([1, 1, 9, 1, 1, 1],)"""
    head, end = _built(xs), _Node(0)
    if head is None:
        return
    at = head
    while at.link is not None:
        at = at.link
    at.link, n = end, 0
    while head is not None:
        if head.value == 9:
            end.link = _Node(0)
        n, head = n + 1, head.link
    assert n == len(xs) + 1

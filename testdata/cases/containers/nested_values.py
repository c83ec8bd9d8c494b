# function: stock
# expect: failed IndexError
# witness: stock({"north": []})
# about: a dict input whose values are mutable
def stock(shelves: dict[str, list[int]]) -> int:
    return shelves["north"][0] if "north" in shelves else 0

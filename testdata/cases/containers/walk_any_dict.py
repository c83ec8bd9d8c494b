# function: total
# expect: verified
# about: each key of a dict of any size is in it
def total(prices: dict[str, int]) -> int:
    result = 0
    for name in prices:
        result += prices[name]
    for name, price in prices.items():
        prices[name] = price + 1
    return result

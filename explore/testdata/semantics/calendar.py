import calendar


def leap(a: int, b: int):
    """
    try: 1900, 2000
    try: 2000, 2401
    """
    return calendar.isleap(a), calendar.leapdays(a, b)


def weekday(year: int, month: int, day: int):
    """
    try: 2024, 2, 29
    try: 2023, 2, 29
    try: 12345, 12, 31
    try: -400, 3, 1
    try: 2000, 2**40, 1
    """
    found = calendar.weekday(year, month, day)
    return int(found), found.name, found == calendar.THURSDAY


def monthrange(year: int, month: int):
    """
    try: 2100, 2
    try: 2000, 2
    """
    first, length = calendar.monthrange(year, month)
    return int(first), length


def day_as_text():
    return repr(calendar.weekday(2024, 1, 1)), str(calendar.SUNDAY)

import csv


class _Sheet:
    def __init__(self):
        self.text = ""

    def write(self, text):
        self.text += text


def _read(lines, **options):
    try:
        return list(csv.reader(lines, **options))
    except Exception as error:
        return type(error).__name__


def _written(row, **options):
    sheet = _Sheet()
    try:
        csv.writer(sheet, **options).writerow(row)
    except Exception as error:
        return type(error).__name__
    return sheet.text


_WAYS = [{}, {"strict": True}, {"escapechar": "\\", "doublequote": False}, {"skipinitialspace": True}, {"dialect": "excel-tab"}]
_WAYS += [{"quoting": quoting} for quoting in (csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC, csv.QUOTE_NONE, 9)] + [{"delimiter": ""}]


def reading():
    files = [["1, 2,\r\n", "", "\n"], ['"a""b","c\n', 'd"'], ['"a"b,c"'], ['"a'], ["a\nb"], ["a\\,b\tc"], [b"a"]]
    return [_read(lines, **way) for lines in files for way in _WAYS]


def writing():
    rows = [[1, 2.5, None, "a"], [""], [], ['a"b', "c,d", "e\n", "\\"], 1]
    return [_written(row, **way) for row in rows for way in _WAYS]


def symbolic_line(line: str):
    """
    try: '"a,",b'
    """
    return _read([line]), _written([line, "x"])


def dicts():
    sheet = _Sheet()
    writer = csv.DictWriter(sheet, ["a", "b"])
    writer.writeheader()
    writer.writerow({"a": 1})
    return list(csv.DictReader(["a,b", "1", "1,2,3"], restkey="more")), sheet.text

"""Prints unicode_tables.txt: what CPython's str knows of each code point.

A line has a property's name, its kind, its definition in Python, and the runs of code points at which
it is not 0, each as first[-last[/stride]][=value]. The value of a "shift" is added to the code point.
"""

import sys
import unicodedata

CLASSES = {
    "alpha": "chr({}).isalpha()",
    "decimal": "chr({}).isdecimal()",
    "digit": "chr({}).isdigit()",
    "numeric": "chr({}).isnumeric()",
    "space": "chr({}).isspace()",
    "printable": "chr({}).isprintable()",
    "lowercase": "chr({}).islower()",
    "uppercase": "chr({}).isupper()",
    "titlecase": "(chr({}).istitle() > chr({}).isupper())",
    "ignorable": "(('A' + chr({}) + '\\u03a3').lower()[-1] < (chr({}) + '\\u03a3').lower()[-1])",
    "starts_name": "chr({}).isidentifier()",
    "continues_name": "('a' + chr({})).isidentifier()",
    "breaks_line": "(chr({}).splitlines() == [''])",
}

# What the module unicodedata gives. Its model has the same lists.
CATEGORIES = "Cn Co Cs Cc Cf Ll Lm Lo Lt Lu Mc Me Mn Nd Nl No Pc Pd Pe Pf Pi Po Ps Sc Sk Sm So Zl Zp Zs"
DIRECTIONS = ",L,R,AL,EN,ES,ET,AN,CS,NSM,BN,B,S,WS,ON,LRE,LRO,RLE,RLO,PDF,LRI,RLI,FSI,PDI"
DATA = "__import__('unicodedata')"
NUMBER = f"abs({DATA}.numeric(chr({{}})))"
MYRIADS = f"({NUMBER} >= 1e6) + ({NUMBER} >= 1e10)"
FRACTION = f"__import__('fractions').Fraction({NUMBER} / 10 ** (4 * ({MYRIADS}))).limit_denominator()"
IF_NUMBER = "if chr({}).isnumeric() > chr({}).isdigit() else 0"
SINCE_3_2 = "[(u.category(chr({})), u.bidirectional(chr({})), u.normalize('NFKD', chr({})))"
VALUES = {
    "category": f"{tuple(CATEGORIES.split())}.index({DATA}.category(chr({{}})))",
    "width": f"('N', 'Na', 'A', 'W', 'H', 'F').index({DATA}.east_asian_width(chr({{}})))",
    "direction": f"{tuple(DIRECTIONS.split(','))}.index({DATA}.bidirectional(chr({{}})))",
    "combining": f"{DATA}.combining(chr({{}}))",
    "mirrored": f"{DATA}.mirrored(chr({{}}))",
    "digit_zero": f"({{}} - {DATA}.digit(chr({{}}), {{}}))",
    "myriads": f"({MYRIADS} {IF_NUMBER})",
    "numerator": f"({FRACTION}.numerator {IF_NUMBER})",
    "denominator": f"({FRACTION}.denominator {IF_NUMBER})",
    "changed": f"(len(set({SINCE_3_2} for u in ({DATA}, {DATA}.ucd_3_2_0)])) - 1)",
}
EVERYWHERE = ("category", "width", "direction")  # the others are 0 where no character is assigned


def definitions():
    for name, test in CLASSES.items():
        yield name, "class", test
    yield "zero", "value", "({} - int(chr({})) if chr({}).isdecimal() else 0)"
    for method in "lower", "upper", "title", "casefold":
        yield method, "shift", f"ord(chr({{}}).{method}()[0])"
        for at in 1, 2:
            yield f"{method}{at}", "value", f"ord((chr({{}}).{method}() + '\\0\\0')[{at}])"
    for name, value in VALUES.items():
        yield name, "value", value


def runs_of(values):
    runs = []
    for point, value in values:
        if runs and runs[-1][3] == value:
            first, last, stride, _ = runs[-1]
            if point - last == stride or first == last and point - last == 2:
                runs[-1][1:3] = point, point - last
                continue
        runs.append([point, point, 1, value])
    return runs


def spell(first, last, stride, value):
    return f"{first:x}" + f"-{last:x}" * (last > first) + "/2" * (stride == 2) + f"={value:x}" * (value != 1)


def main():
    assigned = [n for n in range(sys.maxunicode + 1) if unicodedata.category(chr(n)) not in ("Cn", "Co", "Cs")]
    for name, kind, python in definitions():
        value = python.replace("{}", "n") + " - n" * (kind == "shift")
        value = value.replace(DATA, "unicodedata")
        scope = {"points": range(sys.maxunicode + 1) if name in EVERYWHERE else assigned, "unicodedata": unicodedata}
        values = eval(f"[(n, int(v)) for n in points if (v := {value})]", scope)
        print(name, kind, python, " ".join(spell(*run) for run in runs_of(values)), sep="\t")


if __name__ == "__main__":
    main()

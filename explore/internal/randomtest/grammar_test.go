package randomtest

// In a template, <T> is an expression of the type T, <$T> a variable of it, <small> an int in
// 0..3, and <block> an indented block. Nothing may run long, or make a value huge.

// variables lists the names of each type. domain.py knows their first values and their domains.
var variables = map[string][]string{
	"int": {"i", "j", "k"}, "bool": {"p"}, "float": {"x"}, "str": {"s", "t"}, "list": {"xs", "ys"},
	"pair": {"pair"}, "dict": {"d"}, "set": {"seen"}, "option": {"maybe"}, "box": {"box", "other"}, "grid": {"grid"},
	"counter": {"counts", "totals", "store.counts"}, "deque": {"queue", "store.queue"}, "store": {"store"},
}

var parameters = []string{
	"i", "j", "i", "j", "k", "p", "x", "s", "t", "xs", "xs", "ys", "pair", "d", "seen", "maybe", "box", "other", "grid",
	"counts", "totals", "queue", "store",
}

var constants = map[string][]string{
	"int":    {"0", "1", "2", "3", "(-1)", "(-2)", "7", "2**64"},
	"bool":   {"True", "False"},
	"float":  {"0.0", "0.5", "(-1.5)", "0.1", "1e308", "float('inf')"},
	"str":    {"''", "'a'", "'ab'", "' '", "'1'", "'B'", "'a,b'", "'ß'"},
	"list":   {"[]", "[1]", "[2, 0, 1]"},
	"pair":   {"(0, 1)"},
	"dict":   {"{}", "{1: 2, 0: 1}"},
	"set":    {"set()", "{0, 2}"},
	"option": {"None"},
	"box":    {"Box(1)"},
	"grid":   {"[[0, 1], [2]]"},
}

var expressions = map[string][]string{
	"int": {
		"(<int> + <int>)", "(<int> - <int>)", "(<int> * <int> % 1000)", "(<int> // <int>)", "(<int> % <int>)", "(<int> // 2)",
		"(<int> % 3)", "(-<int>)", "(~<int>)", "abs(<int>)", "(<int> & <int>)", "(<int> | <int>)", "(<int> ^ <int>)",
		"(<int> >> <small>)", "(<int> << <small>)", "(<int> % 9) ** <small>", "min(<int>, <int>)", "max(<int>, <int>)",
		"(<int>).bit_length()", "divmod(<int>, <int>)[1]", "(<int> if <bool> else <int>)", "(<int> or <int>)", "(<bool> + 0)",
		"len(<list>)", "<list>[<int>]", "<list>[-1]", "sum(<list>)", "max(<list>)", "min(<list>, default=<int>)",
		"<list>.count(<int>)", "<list>.index(<int>)", "<$list>.pop()", "<$list>.pop(<int>)", "<pair>[<int>]",
		"len(<str>)", "ord(<str>[<int>])", "<str>.find(<str>)", "<str>.rfind(<str>)", "<str>.count(<str>)", "int(<str>)",
		"int(<float>)", "round(<float>)", "math.floor(<float>)", "math.gcd(<int>, <int>)", "math.isqrt(<int>)",
		"<dict>[<int>]", "<dict>.get(<int>, <int>)", "len(<dict>)", "<$dict>.pop(<int>)", "<$dict>.setdefault(<int>, <int>)",
		"sum(<dict>.values())", "len(<set>)", "max(<set>)", "(<option> + 1)", "(<option> or 0)", "<box>.value", "<box>.bump(<int>)",
		"<box>.twice", "<grid>[<int>][<int>]", "len(<grid>)", "triangle(<small>)", "push(<$list>, <int>)", "checked(<int>)",
		"(lambda v: v + <int>)(<int>)", "next(iter(<list>))", "next((v for v in <list> if v > <int>), -1)",
		"sum(a * b for a, b in zip(<list>, <list>))",
		"<$counter>[<int>]", "len(<$counter>)", "len(<$deque>)", "<$deque>[<int>]", "<$deque>.popleft()", "<$store>.hit(<int>)", "<$store>.step",
	},
	"bool": {
		"(<int> < <int>)", "(<int> <= <int>)", "(<int> == <int>)", "(<int> != <int>)", "(<int> < <int> <= <int>)",
		"(<int> > 0)", "(<int> % 2 == 0)", "(not <bool>)", "(<bool> and <bool>)", "(<bool> or <bool>)", "(<bool> ^ <bool>)",
		"(<float> < <float>)", "(<float> == <int>)", "(<int> >= <float>)", "math.isnan(<float>)",
		"(<str> == <str>)", "(<str> < <str>)", "(<str> in <str>)", "<str>.startswith(<str>)", "<str>.endswith(<str>)",
		"<str>.isdigit()", "<str>.isupper()", "<str>.isalpha()", "bool(<str>)",
		"(<int> in <list>)", "(<list> == <list>)", "(<list> < <list>)", "(<$list> is <$list>)", "bool(<list>)",
		"all(v > <int> for v in <list>)", "any(<list>)", "(<pair> < <pair>)", "(<int> in range(<int>, <int>))",
		"(<int> in <dict>)", "(<dict> == <dict>)", "(<int> in <set>)", "(<set> <= <set>)", "(<option> is None)",
		"isinstance(<option>, int)", "(<box> is <box>)", "(<list> in <grid>)",
		"isinstance(<int>, bool)", "isinstance(<float>, float)", "(type(<int>) is int)", "(<int> in <$counter>)", "isinstance(<$store>, Eager)",
	},
	"float": {
		"(<float> + <float>)", "(<float> - <int>)", "(<float> * <float>)", "(<float> / <float>)", "(<int> / <int>)",
		"(<float> // <float>)", "(<float> % <float>)", "abs(<float>)", "(-<float>)", "float(<int>)", "math.sqrt(<float>)",
		"max(<float>, <float>)", "(<float> ** 2)",
	},
	"str": {
		"(<str> + <str>)[:6]", "<str>[<int>]", "<str>[<int>:]", "<str>[:<int>]", "<str>[::-1]", "(<str> * <small>)[:6]",
		"<str>.upper()", "<str>.lower()", "<str>.strip()", "<str>.lstrip(<str>)", "<str>.replace(<str>, <str>)[:6]", "<str>.title()",
		"str(<int>)", "f'{<$int>:02d}'", "chr(97 + <int> % 26)", "<str>.join(<str>)[:6]", "<str>.split(<str>)[-1]",
		"''.join(<str>.split())", "<str>.partition(<str>)[2]", "<str>.zfill(<small>)", "min(<str>, <str>)", "''.join(sorted(<str>))",
		"(<str> if <bool> else <str>)", "<str>.removeprefix(<str>)",
	},
	"list": {
		"[<int>, <int>]", "(<list> + <list>)[:5]", "<list>[<int>:]", "<list>[:<int>]", "<list>[<int>:<int>:<int>]", "<list>[::-1]",
		"([<int>] * <small>)", "sorted(<list>)", "sorted(<list>, key=abs, reverse=<bool>)", "list(range(<small>))",
		"[v + <int> for v in <list>[:]]", "[v for v in <list>[:] if v != <int>]", "list(<dict>)", "sorted(<set>)", "list(<pair>)",
		"[ord(c) for c in <str>]", "list(reversed(<list>))", "<grid>[<int>]", "list(evens(<list>))", "[*<list>, <int>][:5]",
		"(<list> or <list>)", "list(map(abs, <list>))", "list(itertools.accumulate(<list>))", "list(<$deque>)",
	},
	"pair":   {"(<int>, <int>)", "<pair>[::-1]", "divmod(<int>, <int>)", "max(<pair>, <pair>)", "<$dict>.popitem()"},
	"dict":   {"{<int>: <int>, <int>: <int>}", "dict(enumerate(<list>))", "{v: <int> for v in <list>[:]}", "(<dict> | <dict>)", "dict(collections.Counter(<list>))"},
	"set":    {"{<int>, <int>}", "set(<list>)", "(<set> | <set>)", "(<set> & <set>)", "(<set> - <set>)", "set(<dict>)"},
	"option": {"<int>", "<dict>.get(<int>)", "(None if <bool> else <int>)"},
	"box":    {"Box(<int>)", "Tight(<int>)", "(<box> if <bool> else <box>)"},
	"grid":   {"[<list>, <list>]", "([<list>] * 2)", "[row[:] for row in <grid>]", "<grid>[1:]"},
}

var simpleStatements = []string{
	"<$int> = <int>", "<$int> = <int>", "<$int> += <int>", "<$int> += 1", "<$int> -= <int>", "<$int>, <$int> = <pair>", "<$bool> = <bool>",
	"<$float> = <float>", "<$str> = <str>", "<$str> = <str>", "<$list> = <list>", "<$list> = <$list>", "<$pair> = <pair>", "<$dict> = <dict>",
	"<$set> = <set>", "<$option> = <option>", "<$box> = <box>", "<$grid> = <grid>", "<$int>, *<$list> = <list>",
	"<$list>.append(<int>)", "<$list>[<int>] = <int>", "<$list>[<int>] += 1", "<$list>.insert(<int>, <int>)", "del <$list>[<int>]",
	"<$list>[<int>:<int>] = <list>[:2]", "<$list> += <list>[:2]", "<$list>.sort()", "<$list>.reverse()", "<$list>.remove(<int>)",
	"heapq.heappush(<$list>, <int>)", "<$dict>[<int>] = <int>", "del <$dict>[<int>]", "<$set>.add(<int>)", "<$set>.discard(<int>)",
	"<$set>.remove(<int>)", "<$box>.value = <int>", "<$box>.bump(<int>)", "<$grid>[<int>][<int>] = <int>", "<$grid>[<int>].append(<int>)",
	"<$counter>[<int>] += <int>", "<$counter>.clear()", "<$deque>.append(<int>)", "<$deque>.rotate(<small>)", "<$store>.hit(<int>)",
	"assert <bool>",
}

var compoundStatements = []string{
	"if <bool>:<block>", "if <bool>:<block>\nelse:<block>", "if <bool>:<block>\nelif <bool>:<block>\nelse:<block>",
	"for <$int> in range(<small>):<block>", "for <$int> in range(<small> * 2):<block>", "for <$int> in <list>[:4]:<block>",
	"for <$int>, <$int> in enumerate(<list>[:3]):<block>", "for <$str> in <str>[:3]:<block>",
	"for <$int>, <$int> in <dict>.items():\n    <$int> += <int>", "for <$int> in <set>:\n    <$int> += 1",
	"for <$int> in <$list>:\n    <$int> += 1\n    if len(xs) + len(ys) < 6 and <bool>:\n        <$list>.append(1)\n    if len(xs) + len(ys) > 9:\n        break",
	"for <$int> in <list>[:3]:\n    if <bool>:\n        break\n    if <bool>:\n        continue<block>\nelse:<block>",
	"while fuel > 0 and <bool>:\n    fuel -= 1<block>", "while 0 < i < 9 and fuel > 0:\n    fuel -= 1\n    i -= 1<block>",
	"try:<block>\nexcept (IndexError, KeyError):<block>", "try:<block>\nexcept ArithmeticError:<block>\nelse:<block>",
	"try:<block>\nexcept ValueError:<block>\nfinally:<block>",
	"match <list>:\n    case []:\n        <$int> = <int>\n    case [0, <$int>, *_] if <bool>:\n        pass\n    case [*_, <$int>]:\n        pass",
}

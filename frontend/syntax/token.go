package syntax

type token struct {
	Span
	kind      tokenKind
	bracketed bool // it stands inside brackets
	nonASCII  bool // it is a name that needs normalising
}

type tokenKind uint8

const (
	tEOF   tokenKind = iota
	tFault           // where the scanner gave up
	tStray           // a printable character that Python has no use for
	tNewline
	tIndent
	tDedent
	tName
	tNumber
	tString
	tFStringStart
	tFStringText
	tFormatColon
	tFStringEnd

	tLParen
	tRParen
	tLBracket
	tRBracket
	tLBrace
	tRBrace
	tComma
	tColon
	tSemicolon
	tDot
	tEllipsis
	tArrow
	tBang
	tAssign
	tWalrus
	tAugAssign
	tTilde

	tPlus
	tMinus
	tStar
	tAt
	tSlash
	tPercent
	tPower
	tLShift
	tRShift
	tBar
	tCaret
	tAmpersand
	tFloorDiv

	tEq
	tNotEq
	tLt
	tLtE
	tGt
	tGtE

	// The keywords come last.
	tFalse
	tNone
	tTrue
	tAnd
	tAs
	tAssert
	tAsync
	tAwait
	tBreak
	tClass
	tContinue
	tDef
	tDel
	tElif
	tElse
	tExcept
	tFinally
	tFor
	tFrom
	tGlobal
	tIf
	tImport
	tIn
	tIs
	tLambda
	tNonlocal
	tNot
	tOr
	tPass
	tRaise
	tReturn
	tTry
	tWhile
	tWith
	tYield

	tokenKinds
)

func (k tokenKind) isKeyword() bool { return k >= tFalse }

// wordKind returns the keyword that word spells, or tName.
func wordKind(word string) tokenKind {
	switch word {
	case "False":
		return tFalse
	case "None":
		return tNone
	case "True":
		return tTrue
	case "and":
		return tAnd
	case "as":
		return tAs
	case "assert":
		return tAssert
	case "async":
		return tAsync
	case "await":
		return tAwait
	case "break":
		return tBreak
	case "class":
		return tClass
	case "continue":
		return tContinue
	case "def":
		return tDef
	case "del":
		return tDel
	case "elif":
		return tElif
	case "else":
		return tElse
	case "except":
		return tExcept
	case "finally":
		return tFinally
	case "for":
		return tFor
	case "from":
		return tFrom
	case "global":
		return tGlobal
	case "if":
		return tIf
	case "import":
		return tImport
	case "in":
		return tIn
	case "is":
		return tIs
	case "lambda":
		return tLambda
	case "nonlocal":
		return tNonlocal
	case "not":
		return tNot
	case "or":
		return tOr
	case "pass":
		return tPass
	case "raise":
		return tRaise
	case "return":
		return tReturn
	case "try":
		return tTry
	case "while":
		return tWhile
	case "with":
		return tWith
	case "yield":
		return tYield
	}
	return tName
}

// punctuation gives the tokens that start with a character: that character alone, doubled, and
// followed by '='. Zero means that there is no such token.
var punctuation = [128]struct{ alone, doubled, withEquals tokenKind }{
	'(': {alone: tLParen}, ')': {alone: tRParen},
	'[': {alone: tLBracket}, ']': {alone: tRBracket},
	'{': {alone: tLBrace}, '}': {alone: tRBrace},
	',': {alone: tComma}, ';': {alone: tSemicolon}, '.': {alone: tDot}, '~': {alone: tTilde},
	'$': {alone: tStray}, '?': {alone: tStray}, '`': {alone: tStray},
	':': {tColon, 0, tWalrus},
	'!': {tBang, 0, tNotEq},
	'=': {tAssign, 0, tEq},
	'+': {tPlus, 0, tAugAssign},
	'-': {tMinus, 0, tAugAssign},
	'@': {tAt, 0, tAugAssign},
	'%': {tPercent, 0, tAugAssign},
	'|': {tBar, 0, tAugAssign},
	'^': {tCaret, 0, tAugAssign},
	'&': {tAmpersand, 0, tAugAssign},
	'*': {tStar, tPower, tAugAssign},
	'/': {tSlash, tFloorDiv, tAugAssign},
	'<': {tLt, tLShift, tLtE},
	'>': {tGt, tRShift, tGtE},
}

// startsExpression holds the tokens that an expression, starred or not, can start with.
var startsExpression = [tokenKinds]bool{
	tName: true, tNumber: true, tString: true, tFStringStart: true, tEllipsis: true,
	tLParen: true, tLBracket: true, tLBrace: true, tPlus: true, tMinus: true, tTilde: true, tStar: true,
	tFalse: true, tNone: true, tTrue: true, tAwait: true, tLambda: true, tNot: true,
}

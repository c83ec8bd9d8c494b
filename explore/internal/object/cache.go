package object

import "pinaka-go/explore/internal/catalog"

// caches spare concrete code its commonest allocations and look-ups. They are filled on demand.
type caches struct {
	ints       [cachedInts]Value
	characters [128]*Str
	members    [512]member
	arguments  [4]Value // of a native that was called without its optional ones
	// construction is the latest request to run an __init__, which the machine takes up at once.
	construction TailCall
}

const (
	cachedInts     = 4096
	leastCachedInt = -1024
)

// Box returns n as a Value, without allocating if it is small.
func (c *Context) Box(n Int) Value {
	at := uint64(n - leastCachedInt)
	if at >= cachedInts {
		return n
	}
	if c.caches.ints[at] == nil {
		c.caches.ints[at] = n
	}
	return c.caches.ints[at]
}

// strOfRune shares the ASCII characters, as CPython does.
func (c *Context) strOfRune(r rune) *Str {
	if uint32(r) >= uint32(len(c.caches.characters)) {
		return StrOfRunes([]rune{r})
	}
	if c.caches.characters[r] == nil {
		c.caches.characters[r] = StrOfRunes([]rune{r})
	}
	return c.caches.characters[r]
}

// member is what never changes about a name in one of our classes.
type member struct {
	classAttribute
	native     Value // of a native class
	unmodelled bool  // if the class lacks it
}

// member stands before the maps of prelude.go, as hashing a name costs more than the rest of a look-up.
func (c *Context) member(class *Type, name string) member {
	slot := &c.caches.members[(31*roughHash(class.Name)+roughHash(name))%uint(len(c.caches.members))]
	if slot.class != class || slot.name != name {
		found := member{classAttribute{class, name}, nil, catalog.Has(class.Name, name)}
		if class.native {
			found.native = c.nativeAttribute(class, name)
		}
		*slot = found
	}
	return *slot
}

func roughHash(name string) uint {
	n := uint(len(name))
	if n == 0 {
		return 0
	}
	return n + 7*uint(name[n/3]) + 59*uint(name[n/2]) + 131*uint(name[2*n/3])
}

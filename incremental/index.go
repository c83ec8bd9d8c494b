package incremental

import "pinaka-go/incremental/term"

// index is a persistent map from terms, by structure: a digital search tree on their hashes.
// The nil index is empty.
type index[V any] struct {
	key      *term.Term
	hash     uint64 // the key's, which saves a search from touching the terms on its way
	value    V
	children [1 << indexBits]*index[V]
}

// indexBits is how many bits of the hash, from the top, each level takes.
const indexBits = 2

func (n *index[V]) get(key *term.Term) (value V, ok bool) {
	for hash := key.Hash(); n != nil; hash <<= indexBits {
		if n.hash == key.Hash() && term.Same(n.key, key) {
			return n.value, true
		}
		n = n.children[hash>>(64-indexBits)]
	}
	return value, false
}

// with returns an index that differs from n at key alone.
func (n *index[V]) with(key *term.Term, value V) *index[V] {
	root := n
	slot := &root
	for hash := key.Hash(); *slot != nil; hash <<= indexBits {
		node := **slot
		*slot = &node
		if node.hash == key.Hash() && term.Same(node.key, key) {
			node.value = value
			return root
		}
		slot = &node.children[hash>>(64-indexBits)]
	}
	*slot = &index[V]{key: key, hash: key.Hash(), value: value}
	return root
}

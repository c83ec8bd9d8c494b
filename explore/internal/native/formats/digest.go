package formats

import (
	"crypto/hmac"
	"crypto/md5"
	"crypto/pbkdf2"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha3"
	"crypto/sha512"
	"hash"
	"hash/crc32"
	"math"

	"golang.org/x/crypto/blake2b"
	"golang.org/x/crypto/blake2s"
	"golang.org/x/crypto/scrypt"

	"pinaka-go/explore/internal/object"
	"pinaka-go/incremental/term"
)

const symbolicDigest = "a digest of symbolic data"

// newHash returns the algorithm that hashlib calls so, or nil. Only BLAKE2 reads the size and the key.
func newHash(name string, size int, key []byte) hash.Hash {
	var h hash.Hash
	switch name {
	case "md5":
		h = md5.New()
	case "sha1":
		h = sha1.New()
	case "sha224":
		h = sha256.New224()
	case "sha256":
		h = sha256.New()
	case "sha384":
		h = sha512.New384()
	case "sha512":
		h = sha512.New()
	case "sha3_224":
		h = sha3.New224()
	case "sha3_256":
		h = sha3.New256()
	case "sha3_384":
		h = sha3.New384()
	case "sha3_512":
		h = sha3.New512()
	case "blake2b":
		h, _ = blake2b.New(size, key) // the model has checked both
	case "blake2s":
		if size == blake2s.Size {
			h, _ = blake2s.New256(key)
		}
	}
	return h
}

func digest(c *object.Context, args []object.Value) object.Value {
	name, data, key := nameOf(args[0]), textOf(c, args[1]), textOf(c, args[3])
	if _, known := args[2].(object.Int); !known || !data.IsConcrete() || !key.IsConcrete() {
		return unknownBytes(c, args[2], symbolicDigest)
	}
	size := c.Count(args[2])
	switch name {
	case "shake_128":
		return latin1(c, sha3.SumSHAKE128(data.bytes(), size))
	case "shake_256":
		return latin1(c, sha3.SumSHAKE256(data.bytes(), size))
	}
	h := newHash(name, size, key.bytes())
	if h == nil {
		return unknownBytes(c, args[2], "a digest of "+name+" of this size")
	}
	h.Write(data.bytes())
	return latin1(c, h.Sum(nil))
}

// derivedKey computes a key from a password, a salt and ints, the last of which is its size.
// Deriving is slow by design and cannot be interrupted, so the product of the others is limited.
func derivedKey(c *object.Context, args []object.Value, derive func(password, salt []byte, numbers []int) ([]byte, error)) object.Value {
	const mostWork, longest = 1 << 20, 256
	password, salt, size := textOf(c, args[0]), textOf(c, args[1]), args[len(args)-1]
	var numbers []int
	work := 1.0
	for _, arg := range args[2:] {
		n, known := arg.(object.Int)
		if !known || !password.IsConcrete() || !salt.IsConcrete() {
			return unknownBytes(c, size, symbolicDigest)
		}
		numbers, work = append(numbers, int(n)), work*float64(n)
	}
	if n := float64(numbers[len(numbers)-1]); n > longest || work/n > mostWork {
		return unknownBytes(c, size, "a key that takes so long to derive")
	}
	c.CheckDeadline()
	key, err := derive(password.bytes(), salt.bytes(), numbers)
	if err != nil {
		return object.NotModelled("deriving a key with these parameters")
	}
	return latin1(c, key)
}

func installDigests(r *object.Registry) {
	r.Intrinsics(object.Natives{
		"digest_of(name, data, size, key)": digest,
		"hmac_of(name, data, size, key)": func(c *object.Context, args []object.Value) object.Value {
			data, key := textOf(c, args[1]), textOf(c, args[3])
			if !data.IsConcrete() || !key.IsConcrete() {
				return unknownBytes(c, args[2], symbolicDigest)
			}
			h := hmac.New(func() hash.Hash { return newHash(nameOf(args[0]), 0, nil) }, key.bytes())
			h.Write(data.bytes())
			return latin1(c, h.Sum(nil))
		},
		"pbkdf2_key(name, password, salt, rounds, size)": func(c *object.Context, args []object.Value) object.Value {
			return derivedKey(c, args[1:], func(password, salt []byte, n []int) ([]byte, error) {
				return pbkdf2.Key(func() hash.Hash { return newHash(nameOf(args[0]), 0, nil) }, string(password), salt, n[0], n[1])
			})
		},
		"scrypt_key(password, salt, n, r, p, size)": func(c *object.Context, args []object.Value) object.Value {
			return derivedKey(c, args, func(password, salt []byte, n []int) ([]byte, error) {
				return scrypt.Key(password, salt, n[0], n[1], n[2], n[3])
			})
		},
		"crc32_of(data, start)": func(c *object.Context, args []object.Value) object.Value {
			data := textOf(c, args[0])
			if start, known := args[1].(object.Int); known && data.IsConcrete() {
				return object.Int(crc32.Update(uint32(start), crc32.IEEETable, data.bytes()))
			}
			return object.IntOf(c.Terms.Apply(c.Arbitrary(term.Symbol{Sort: term.Int, Range: term.Between(0, math.MaxUint32)}, symbolicDigest)))
		},
	})
}

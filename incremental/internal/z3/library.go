package z3

/*
#cgo linux LDFLAGS: -ldl
#cgo darwin LDFLAGS: -lz3
#include "bridge.h"
#include "library.h"
*/
import "C"

import (
	"fmt"
	"sync"
	"sync/atomic"
)

// tried and loaded say how far load has got.
var tried, loaded atomic.Bool

var load = sync.OnceValue(func() error {
	defer tried.Store(true)
	if why := C.library_load(); why != nil {
		return fmt.Errorf("the solver Z3 cannot be loaded, so install libz3: %s", C.GoString(why))
	}
	loaded.Store(true)
	return nil
})

// LoadError says why the library could not be loaded. It is nil if nothing has needed it yet.
func LoadError() error {
	if !tried.Load() {
		return nil
	}
	return load()
}

// Library loads the library, and returns its version, such as "4.8.12", and its file.
func Library() (version, file string, err error) {
	if err := load(); err != nil {
		return "", "", err
	}
	var parts [4]C.uint
	C.bridge_version(&parts[0])
	return fmt.Sprintf("%d.%d.%d", parts[0], parts[1], parts[2]), C.GoString(C.library_file()), nil
}

// MemoryInUse returns about how many bytes all contexts hold. Any goroutine may call it.
func MemoryInUse() int64 {
	if !loaded.Load() {
		return 0
	}
	return int64(C.bridge_memory())
}

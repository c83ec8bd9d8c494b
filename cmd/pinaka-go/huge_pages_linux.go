package main

// A short run spends over a tenth of its time on the first touch of each 4 KB page of its heap. Huge pages spare that,
// but most systems give them only on request, and Go makes none. The runtime of a program with cgo maps
// its heap through libc's mmap, so the request is added there, as no Go code runs early or often enough.

/*
#cgo LDFLAGS: -Wl,--wrap=mmap
#include <sys/mman.h>

void *__real_mmap(void *at, size_t size, int protection, int flags, int file, off_t offset);

void *__wrap_mmap(void *at, size_t size, int protection, int flags, int file, off_t offset) {
	const size_t heap_chunk = 4 << 20;
	void *mapped = __real_mmap(at, size, protection, flags, file, offset);
	if (mapped != MAP_FAILED && flags & MAP_FIXED && protection & PROT_WRITE && size % heap_chunk == 0) {
		madvise(mapped, size, MADV_HUGEPAGE); // It is only advice, so a refusal does no harm.
	}
	return mapped;
}
*/
import "C"

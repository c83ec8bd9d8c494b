#define _GNU_SOURCE // for dladdr
#include <dlfcn.h>
#include <stdio.h>
#include <z3_version.h>

#include "library.h"

struct library z3;

#define QUOTED(x) #x
#define TEXT(x) QUOTED(x)

// The name that a linker would take, then those under which systems install the library without its headers.
static const char *const names[] = {
#ifdef __APPLE__
	NULL, // There it is linked in, as dlopen does not look in Homebrew's folders.
#else
	"libz3.so",
	"libz3.so." TEXT(Z3_MAJOR_VERSION) "." TEXT(Z3_MINOR_VERSION),
	"libz3.so." TEXT(Z3_MAJOR_VERSION),
#endif
};

// why keeps the loader's latest error, whose own text belongs to the thread.
static const char *why(void) {
	static char text[512];
	snprintf(text, sizeof text, "%s", dlerror());
	return text;
}

const char *library_load(void) {
	void *handle = NULL;
	const char *first = NULL;
	for (unsigned i = 0; !handle && i < sizeof names / sizeof *names; i++) {
		handle = dlopen(names[i], RTLD_LAZY);
		if (!handle && !first) first = why();
	}
	if (!handle) return first;
#define LOOK_UP(name) if (!(z3.name = dlsym(handle, "Z3_" #name))) return why();
	FUNCTIONS(LOOK_UP)
	return NULL;
}

const char *library_file(void) {
	Dl_info info;
	return dladdr(z3.mk_config, &info) ? info.dli_fname : "";
}

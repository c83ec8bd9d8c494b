PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
VERSION ?= $(shell cat .version 2>/dev/null || git describe --tags --always --dirty 2>/dev/null || echo devel)
GO ?= go
PROGRAMS ?= 20000
CLASSES ?= 5000

# Homebrew's Z3 is outside the compiler's search path. This is untested: we have no Mac.
ifeq ($(shell uname -s),Darwin)
export CGO_CFLAGS += -O2 -I$(shell brew --prefix z3)/include
export CGO_LDFLAGS += -L$(shell brew --prefix z3)/lib
endif
export CGO_ENABLED = 1

# Z3=PREFIX builds and tests with the Z3 whose include/ and lib/ are there.
ifdef Z3
export CGO_CFLAGS += -O2 -I$(abspath $(Z3))/include
export CGO_LDFLAGS += -L$(abspath $(Z3))/lib -Wl,-rpath,$(abspath $(Z3))/lib
endif

# Go's ./... skips testdata, so the helper packages there are named.
PACKAGES = ./... $(sort $(dir $(shell find ./testdata -name '*.go')))
PYTHON_FILES = $(shell find cmd explore frontend incremental -name testdata -prune -o \( -name '*.py' -o -name '*.pyi' \) -print)
PYTHON_SOURCE = $(filter-out %_test.py,$(PYTHON_FILES))
WHEEL_TOOLS = PATH="$$PATH:$(CURDIR)/.tools/wheel/bin"
# golangci-lint's cache holds paths, so one that checkouts share reports lines of the others, without their nolint comments.
LINTERS = PATH="$$PATH:$(CURDIR)/.tools/lint/bin" GOLANGCI_LINT_CACHE="$(CURDIR)/.tools/lint-cache"

.PHONY: build relocatable version wheel test-wheel demo test random-programs random-classes lint bench install uninstall dist clean help

build: ## build ./pinaka-go and ./pinaka-bench, installing libz3-dev if it is missing
	@.ci/setup build
	$(GO) build -trimpath -ldflags '-X main.version=$(VERSION)' -o . ./cmd/pinaka-go ./cmd/pinaka-bench

# The wheel's hooks, in cmd/wheel, call these two. The first run path holds once the wheel is installed, and the second within it.
ORIGIN = $(if $(filter Darwin,$(shell uname -s)),@executable_path,$$ORIGIN)
relocatable:
	$(GO) build -trimpath -o '$(OUTPUT)' \
		-ldflags '-s -X main.version=$(VERSION) -extldflags "-Wl,-rpath,$(ORIGIN)/../lib/pinaka-go -Wl,-rpath,$(ORIGIN)/../data/lib/pinaka-go"' ./cmd/pinaka-go

version:
	@echo '$(VERSION)'

wheel: ## build a wheel into dist/, with the binary, Z3 and the module pinaka
	@.ci/setup build wheel
	rm -f dist/*.whl
	$(WHEEL_TOOLS) hatchling build --target wheel
ifeq ($(shell uname -s),Linux)
	built=$$(echo dist/*.whl) && $(WHEEL_TOOLS) auditwheel repair --wheel-dir dist "$$built" && rm "$$built"
endif

test-wheel: wheel ## install the wheel into a new virtual environment, and use it there
	.ci/try-wheel python3 dist/*.whl

demo: build ## find a bug in one example, and verify another
	./pinaka-go --all-findings testdata/cases/core/two_divisions.py; test $$? = 1
	./pinaka-go testdata/cases/core/any_length.py

test: ## run the tests, installing their solvers, browser, editor and CPython 3.12 if they are missing
	@.ci/setup build test
	python=$$(.ci/setup python) && PINAKA_PYTHON=$$python PATH="$$PATH:$(CURDIR)/.tools/editor/bin" $(GO) test -timeout 20m $(TESTFLAGS) ./...

random-programs: ## hold the verdicts on PROGRAMS random programs against CPython's
	@.ci/setup build
	python=$$(.ci/setup python) && PINAKA_PYTHON=$$python $(GO) test -v -timeout 0 ./explore/internal/randomtest -programs $(PROGRAMS)

random-classes: ## hold the verdicts on CLASSES random classes against CPython's
	@.ci/setup build
	python=$$(.ci/setup python) && PINAKA_PYTHON=$$python $(GO) test -v -timeout 0 ./explore/internal/randomtest -run TestRandomClasses -classes $(CLASSES)

lint: ## run gofmt, go vet, golangci-lint, ruff and mypy
	@.ci/setup build lint
	@unformatted=$$(gofmt -l cmd explore frontend incremental testdata); test -z "$$unformatted" || { echo "gofmt would change:" $$unformatted; exit 1; }
	$(GO) vet $(PACKAGES)
	$(LINTERS) golangci-lint run $(PACKAGES)
	@$(LINTERS) ruff check $(PYTHON_FILES)
	@$(LINTERS) mypy $(PYTHON_SOURCE)

bench: build ## time the modes and strategies; PEER=crosshair puts CrossHair beside them
	./pinaka-bench $(if $(PEER),--peer '$(PEER)') $(BENCHFLAGS) testdata/cases/speed

install: build ## install into PREFIX: /usr/local for root, else ~/.local
	install -d '$(DESTDIR)$(PREFIX)/bin'
	install -m 755 pinaka-go pinaka-bench '$(DESTDIR)$(PREFIX)/bin'

uninstall: ## undo install
	rm -f '$(DESTDIR)$(PREFIX)/bin/pinaka-go' '$(DESTDIR)$(PREFIX)/bin/pinaka-bench'

dist: ## pack the last commit into dist/, as an archive from which `make install` works
	mkdir -p dist
	echo '$(VERSION:-dirty=)' > dist/.version
	git archive --prefix='pinaka-go-$(VERSION:-dirty=)/' --add-file=dist/.version -o 'dist/pinaka-go-$(VERSION:-dirty=).tar.gz' HEAD

clean: ## remove what was built or installed in this folder
	rm -rf pinaka-go pinaka-bench dist .tools .mypy_cache .ruff_cache

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "%-10s %s\n", $$1, substr($$0, length($$1) + 2) }'

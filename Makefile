# `make` compiles kiln and then the sample content. It needs only Go.
GO ?= go
KILN := bin/kiln$(shell $(GO) env GOEXE)
THREE := pipeline/internal/app/viewer/page/three
# Without these two, the WebP library would make kiln ask for glibc's loader. Tests take them too, and so share kiln's compiled packages.
export CGO_ENABLED := 0
TAGS := nodynamic

.PHONY: content city kiln test test-all test-engines lint bench fuzz serve dist types update clean

content: kiln
	$(KILN) build

# The content of the two city builders.
city: kiln
	cd runtime/web/examples/city && $(CURDIR)/$(KILN) build

# Without -buildvcs=false, each commit would change kiln's identity and empty the cache.
kiln:
	$(GO) build -tags $(TAGS) -buildvcs=false -o $(KILN) ./cmd/kiln

test:
	$(GO) test -tags $(TAGS) ./...

FULL_FILES = $(shell grep -rl --include='*_test.go' '^//go:build full' ./internal ./pipeline ./runtime)
FULL_TESTS = $(shell grep -ohE '^func Test\w+' $(FULL_FILES) | cut -c6- | paste -sd'|' -)

# These need npm, Chromium, ffmpeg, qemu, Temporal, rclone and actionlint: .ci/run installs them.
test-all: test $(THREE)
	$(MAKE) content
	$(GO) test -tags full,$(TAGS) -run '^($(FULL_TESTS))$$' $(sort $(dir $(FULL_FILES)))
	npm test

# Opens exports in Debian's godot3 and blender. It needs xvfb, xauth and python3-numpy too.
test-engines:
	$(GO) test -tags engines,$(TAGS) -run Engine ./pipeline/internal/app/preview

UNOPTIMISED = $(GO) build -gcflags='all=-N -l -dwarf=false'
# golangci-lint caches findings with their paths, so checkouts that share its cache miss their own nolint comments.
lint: export GOLANGCI_LINT_CACHE ?= $(CURDIR)/bin/lint-cache
lint: node_modules
	golangci-lint run ./...
	$(GO) test -tags $(TAGS) -run TestImports ./internal/rules
	$(GO) run ./internal/tools/fused
	GOOS=windows $(UNOPTIMISED) ./cmd/kiln ./runtime/...
	GOOS=darwin GOARCH=arm64 $(UNOPTIMISED) ./cmd/kiln ./runtime/...
	npm run lint

BENCH ?= .
bench: node_modules $(THREE)
	$(GO) test -tags $(TAGS) -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 60m ./pipeline/internal/testing/bench

FUZZTIME ?= 1m
fuzz:
	grep -rHoE --include='*_test.go' '^func Fuzz\w+' internal pipeline runtime | while IFS=': ' read -r file _ name; do \
		$(GO) test -tags $(TAGS) -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) "./$$(dirname $$file)" || exit; done

serve: $(THREE)
	$(MAKE) kiln
	$(KILN) serve

dist: $(THREE)
	$(GO) run ./internal/tools/dist $(if $(VERSION),-version $(VERSION))

# Rewrites the browser runtime's declarations, which are tracked so that installing it needs no compiler.
types: node_modules
	node runtime/web/declare.mjs

# Rewrites the two tracked files that kiln itself makes.
update: kiln
	$(KILN) check --update
	$(KILN) schema --markdown > docs/reference.md

node_modules: package.json
	npm install --no-audit --no-fund --no-package-lock
	touch $@

# The viewer embeds whatever lies here. Without it, the page loads the same files from a CDN.
$(THREE): node_modules pipeline/internal/app/viewer/embed-three.mjs
	node pipeline/internal/app/viewer/embed-three.mjs $@
	touch $@

clean:
	rm -rf bin dist .kiln $(THREE)

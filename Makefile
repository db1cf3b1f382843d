export CGO_ENABLED = 0
# The archives and the site need this. With it everywhere, nothing is compiled twice.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
DIST_DIR ?= dist

# Both are empty in a copy of the source that is no git clone.
GIT = test -e .git && git 2>/dev/null
COMMIT ?= $(shell $(GIT) rev-parse HEAD | cut -c1-12)$(if $(shell $(GIT) status --porcelain),-modified)
SOURCE_DATE_EPOCH ?= $(shell $(GIT) log -1 --no-show-signature --format=%ct)
DIST = GOOS= GOARCH= go run ./cmd/internal/dist -commit '$(COMMIT)' -epoch '$(or $(SOURCE_DATE_EPOCH),0)'

# The packages that have files of their own for the browser.
IN_BROWSER = ./engine/internal/ui/glyph ./cmd/internal/web ./engine/internal/files/store ./engine/window

E2E_FILES = $(shell grep -rl --include='*_test.go' '^//go:build e2e' cmd engine scripts)
E2E = $(shell grep -ho '^func Test[A-Za-z0-9]*' $(E2E_FILES) | cut -c6- | paste -sd '|')
E2E_PACKAGES = $(sort $(dir $(E2E_FILES:%=./%)))
E2E_TEST = go test -tags e2e -count=1 -timeout 18m -run '^($(E2E))$$'
# The property tests of the session, of which `make test` runs fewer cases.
PROPERTIES = $(shell awk -F'[^A-Za-z0-9]' '/^func Test/ { name = $$2 } /rapid.Check/ { print name }' engine/internal/session/*_test.go | paste -sd '|')

.PHONY: run build dist install uninstall web serve test lint lint-go lint-lua lint-web e2e platforms endurance generate screenshots bench bench-budgets bench-peers

run: build
	bin/waydown

build:
	go build -ldflags '-X github.com/waydown-game/waydown/cmd/internal/release.commit=$(COMMIT)' -o bin/waydown ./cmd/waydown

# Release archives for every platform, or for some: make dist PLATFORMS=linux/amd64
dist:
	@$(DIST) archives "$(DIST_DIR)" $(PLATFORMS)

install uninstall:
	@$(DIST) $@ "$(PREFIX)" "$(DESTDIR)"

# The game and its playground as a static site. Needs npm.
web:
	go run ./cmd/internal/site build

# On another port: make serve PORT=9000
serve: web
	go run ./cmd/internal/site serve $(PORT)

# Needs only Go. The Lua tests of the game and the examples run inside the Go tests.
test:
	go test ./...

lint: lint-go lint-lua lint-web

# A cache for each checkout. Cached findings name the files of the checkout that made them, and no nolint comment
# of another applies to those.
lint-go: export GOLANGCI_LINT_CACHE = $(CURDIR)/bin/.lint-cache
lint-go:
	golangci-lint run --allow-parallel-runners
	go mod tidy -diff
	cd engine/peers && golangci-lint run --allow-parallel-runners && go mod tidy -diff
	GOOS=js GOARCH=wasm golangci-lint run --allow-parallel-runners --tests=false $(IN_BROWSER)

lint-lua:
	stylua --check .
	luacheck --quiet .
	.ci/typecheck scripts/std scripts/base $(wildcard scripts/examples/*/ engine/testdata/mods/*/ engine/testdata/released/mods/*/) $(wildcard engine/modkit/templates/*/)

lint-web:
	go run ./cmd/internal/site tools
	cd assets/web && npx --no -- biome ci --error-on-warnings --colors=off
	cd cmd/waydown/testdata/dap && $(CURDIR)/assets/web/node_modules/.bin/biome ci --error-on-warnings --colors=off

# Needs a virtual display, a browser and other tools; .ci/run installs them. The tests in cmd press keys in
# real time, so they have the machine to themselves.
e2e:
	$(E2E_TEST) -p 1 $(filter ./cmd/%,$(E2E_PACKAGES))
	$(E2E_TEST) $(filter-out ./cmd/%,$(E2E_PACKAGES))
	go test ./engine/internal/session -run '^($(PROPERTIES))$$' -rapid.checks=30
	cd engine/peers && go test .

# The archives of other systems, run on this one: Windows under Wine, and arm64 under qemu. .ci/run installs those.
platforms:
	go test -tags platforms -count=1 -timeout 15m -run '^TestPlatform' ./cmd/waydown

endurance:
	go test -tags endurance -count=1 -timeout 2h -v -run '^TestEndurance$$' ./engine/internal/session

# The notices of exported games, the editor stubs, the API reference, and the record of public names.
generate:
	go run ./cmd/internal/dist game-notices
	go test ./engine/modkit -run TestGeneratedFilesAreCurrent -count=1 -update
	go test ./engine/internal/surface -run TestNothingLeaves -count=1 -update

# The pictures in docs/images, and the README's animation.
screenshots:
	go test -tags screenshots -count=1 -run '^TestScreenshots' ./cmd/waydown
	go test -tags e2e,screenshots -count=1 -run '^TestScreenshots' ./cmd/internal/site

# Those of the window need the tools of e2e.
bench:
	go test -p 1 -run '^$$' -bench . -benchmem ./...
	xvfb-run -a go test -tags e2e -p 1 -run '^$$' -bench 'Frame|Idle' ./engine/window ./cmd/waydown

# The budgets of docs/performance.md, in several minutes. Needs the display tools of e2e and a quiet machine.
BENCH = go test -tags e2e,released -p 1 -run '^$$' -timeout 30m
bench-budgets: bin/1.0.0/waydown
	$(BENCH) -bench CommandsVsRelease -benchtime 3x ./cmd/waydown
	$(BENCH) -bench FirstFrame -benchtime 15x ./cmd/waydown
	$(BENCH) -bench SimOnTwoCores ./engine/modkit
	$(BENCH) -bench 'ProgramNew|FurtherGame|Clone|ViewVsRelease' -benchtime 3x ./engine
	$(BENCH) -bench Step ./cmd/internal/rpc
	$(BENCH) -bench '^Benchmark(Load|Generate|Save|Restore|Memory)$$' ./engine/internal/session
	$(BENCH) -bench KeyPress -cpu 1 ./engine/internal/ui

# The first release and its source, from the history of this clone.
bin/1.0.0/waydown:
	mkdir -p $(@D)
	git archive f1c373c | tar -x -C $(@D)
	cd $(@D) && go build ./cmd/waydown

# The toolkits against other libraries. Standard output holds only the results.
bench-peers:
	@cd engine/peers && ./run

export CGO_ENABLED = 0

E2E_FILES = $(shell grep -rl --include='*_test.go' '^//go:build e2e' cmd engine)
E2E = $(shell grep -ho '^func Test[A-Za-z0-9]*' $(E2E_FILES) | cut -c6- | paste -sd '|')

.PHONY: run build test lint lint-go lint-lua e2e generate bench

run: build
	bin/waydown

build:
	go build -o bin/waydown ./cmd/waydown

# Needs only Go. The Lua tests of the game and the examples run inside the Go tests.
test:
	go test ./...

lint: lint-go lint-lua

lint-go:
	golangci-lint run --allow-parallel-runners
	go mod tidy -diff

lint-lua:
	stylua --check .
	luacheck --quiet .
	.ci/typecheck scripts/base $(wildcard scripts/examples/*/) engine/modkit/template

# Needs Xvfb, xdotool, Mesa, lua5.1 and node; .ci/run installs them.
e2e:
	go test -tags e2e -count=1 -p 1 -run '^($(E2E))$$' $(sort $(dir $(E2E_FILES:%=./%)))

# The editor stubs and the API reference.
generate:
	go test ./engine/modkit -run TestGeneratedFilesAreCurrent -count=1 -update

bench:
	go test -run '^$$' -bench . -benchmem ./...

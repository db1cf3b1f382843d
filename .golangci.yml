version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, gocritic, intrange, misspell, nilerr, revive, testifylint, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
  settings:
    misspell:
      ignore-rules: [cancelled, cancelling]
    depguard:
      rules:
        nothing-but-cmd-imports-scripts:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/scripts, desc: the engine knows no game }
formatters:
  enable: [gofmt, goimports]

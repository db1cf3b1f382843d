version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [copyloopvar, depguard, errorlint, gocritic, misspell, nilerr, revive, testifylint, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    rules:
      - { path: _test\.go, linters: [misspell] } # they make typing mistakes on purpose
  settings:
    misspell:
      ignore-rules: [cancelled, cancelling]
    depguard:
      rules:
        nothing-but-cmd-imports-scripts:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/scripts, desc: the engine knows no game }
        toolkits:
          files: ["**/engine/{grid,light,path,schedule}/*.go", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal, desc: imports point down the layers }
        front-ends-are-on-top:
          files: ["**/engine/*.go", "**/engine/internal/**", "**/engine/modkit/*.go", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/window, desc: imports point down the layers }
            - { pkg: github.com/waydown-game/waydown/engine/terminal, desc: imports point down the layers }
        below-the-tools:
          files: ["**/engine/*.go", "**/engine/internal/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/modkit, desc: imports point down the layers }
        below-ui:
          files: ["**/engine/*.go", "**/engine/internal/{runner,bind,save,view,turn,world,catalog,mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/ui, desc: imports point down the layers }
        below-runner:
          files: ["**/engine/internal/{bind,save,view,turn,world,catalog,mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/runner, desc: imports point down the layers }
        below-bind:
          files: ["**/engine/internal/{save,view,turn,world,catalog,mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/bind, desc: imports point down the layers }
        below-save:
          files: ["**/engine/internal/{view,turn,world,catalog,mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/save, desc: imports point down the layers }
        below-view:
          files: ["**/engine/internal/{turn,world,catalog,mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/view, desc: imports point down the layers }
        below-turn:
          files: ["**/engine/internal/{world,catalog,mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/turn, desc: imports point down the layers }
        below-world:
          files: ["**/engine/internal/{catalog,mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/world, desc: imports point down the layers }
        below-catalog:
          files: ["**/engine/internal/{mods,sandbox}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/catalog, desc: imports point down the layers }
        below-mods:
          files: ["**/engine/internal/sandbox/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/mods, desc: imports point down the layers }
formatters:
  enable: [gofmt, goimports]

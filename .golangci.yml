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
        # One rule for each row of the table in docs/architecture.md.
        the-engine-knows-no-game-and-no-program:
          files: ["**/engine/**", "!**/engine/peers/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/scripts, desc: the engine knows no game }
            - { pkg: github.com/waydown-game/waydown/assets, desc: &down imports point down the layers }
            - { pkg: github.com/waydown-game/waydown/cmd, desc: *down }
        below-the-programs:
          files: ["**/{assets,scripts}/*.go", "**/cmd/internal/release/*.go", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown, desc: these only hold data }
        below-window-and-terminal:
          files: ["**/engine/modkit/*.go", "**/engine/*.go", "**/engine/internal/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/window, desc: *down }
            - { pkg: github.com/waydown-game/waydown/engine/terminal, desc: *down }
        below-modkit:
          files: ["**/engine/*.go", "**/engine/internal/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/modkit, desc: *down }
        below-scene:
          files: ["**/engine/*.go", "**/engine/internal/{ui,art,motion,sound,runner,lint,apidoc,bind,store,home,watch,save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/scene, desc: *down }
            - { pkg: github.com/waydown-game/waydown/engine/internal/sound/device, desc: *down }
        below-ui:
          files: ["**/engine/*.go", "**/engine/internal/{art,motion,sound,runner,lint,apidoc,bind,store,home,watch,save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/ui, desc: *down }
        below-art:
          files: ["**/engine/*.go", "**/engine/internal/{runner,lint,apidoc,bind,store,home,watch,save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/art, desc: *down }
            - { pkg: github.com/waydown-game/waydown/engine/internal/motion, desc: *down }
            - { pkg: github.com/waydown-game/waydown/engine/internal/sound, desc: *down }
        below-engine:
          files: ["**/engine/internal/{runner,lint,apidoc,bind,store,home,watch,save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine$, desc: *down }
        below-runner:
          files: ["**/engine/internal/{lint,apidoc,bind,store,home,watch,save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/runner, desc: *down }
        below-lint:
          files: ["**/engine/internal/{bind,store,home,watch,save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/lint, desc: *down }
            - { pkg: github.com/waydown-game/waydown/engine/internal/apidoc, desc: *down }
        below-bind:
          files: ["**/engine/internal/{store,home,watch,save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/bind, desc: *down }
        below-store:
          files: ["**/engine/internal/{save,view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/store, desc: *down }
            - { pkg: github.com/waydown-game/waydown/engine/internal/home, desc: *down }
            - { pkg: github.com/waydown-game/waydown/engine/internal/watch, desc: *down }
        below-save:
          files: ["**/engine/internal/{view,turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/save, desc: *down }
        below-view:
          files: ["**/engine/internal/{turn,world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/view, desc: *down }
        below-turn:
          files: ["**/engine/internal/{world,catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/turn, desc: *down }
        below-world:
          files: ["**/engine/internal/{catalog,mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/world, desc: *down }
        below-catalog:
          files: ["**/engine/internal/{mods,sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/catalog, desc: *down }
        below-mods:
          files: ["**/engine/internal/{sandbox,data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/mods, desc: *down }
        below-sandbox:
          files: ["**/engine/internal/{data,dice,phrase,suggest}/**", "!$test"]
          deny:
            - { pkg: github.com/waydown-game/waydown/engine/internal/sandbox, desc: *down }
        toolkits:
          files: ["**/engine/{grid,light,path,schedule}/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, github.com/waydown-game/waydown/engine/grid]
formatters:
  enable: [gofmt, goimports]

package session_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
)

const gremlinEditions = 4

func (e *endurance) startRun() {
	e.lastCommand = e.given + 600*e.rarity
	opening := bind.Opening{Seed: e.dice.Uint64(), Depth: pick(e, []int{1, 1, 1, 1, 1, 2, 4, 9})}
	e.note("run", opening.Seed, opening.Depth)
	err := e.Runs.Start(opening)
	e.past = nil
	if err != nil {
		e.tolerate(err)
		e.startRun()
	}
}

func (e *endurance) endRun() {
	if outcome := e.Game().World.Outcome(); outcome != nil {
		e.note(outcome.Result, outcome.Cause)
	}
	e.verify()
	if e.oneIn(e.rarity) {
		e.playReplay()
	}
}

func (e *endurance) playReplay() {
	e.note("replay")
	file, err := e.Replay().Encode()
	require.NoError(e.t, err)
	replay, err := save.DecodeReplay(file)
	require.NoError(e.t, err)
	playback, err := devtools.OpenReplay(replay, session.Config{Limits: stepsAlone()})
	require.NoError(e.t, err)
	for require.NoError(e.t, playback.Check()); !playback.Done(); require.NoError(e.t, playback.Check()) {
		require.NoError(e.t, playback.Step())
	}
	e.counts["steps replayed"] += len(replay.Steps)
	require.Equal(e.t, e.hash(), playback.Tools.Session().Game().World.Hash(), "the replay ends elsewhere")
}

// Each use of a live tool costs the replay a snapshot, so long runs use them less often.
func (e *endurance) rewind() {
	if !e.oneIn(e.rarity) {
		return
	}
	back := 1 + e.dice.IntN(pick(e, []int{1, 3, 10, 10, e.history() + 20}))
	e.note("rewind", back)
	before, possible := e.now(), back <= e.History().Commands()
	require.Equal(e.t, possible, e.play.Rewind(back) == nil)
	switch kept := len(e.past) - back; {
	case !possible:
		e.expectState(before, "a rewind that was too far changed the game")
	case kept >= 0:
		e.expectState(e.past[kept], "a rewind led to another state")
		e.past = e.past[:kept]
	default:
		e.past = nil
	}
}

func (e *endurance) again() {
	if !e.oneIn(e.rarity) {
		return
	}
	command := e.anyCommand()
	result, err := e.command(command)
	e.note("again")
	before := e.now()
	differences, failure := e.tools.Again()
	if err != nil || result.Status != turn.Done || command.Action == catalog.Answer {
		e.past = nil // a failed command may now succeed, as its callback may have been switched off
		return
	}
	require.NoError(e.t, failure)
	require.Empty(e.t, differences)
	e.expectState(before, "the same turn came out differently")
}

// savedState is a save file, and what it holds under an edition of the mod.
type savedState struct {
	file    []byte
	gremlin int
	state
}

func (e *endurance) saveAndLoad() {
	e.note("load")
	file, failed := e.Runs.Encode()
	require.NoError(e.t, failed)
	e.saved = &savedState{file, e.gremlin, e.now()}
	e.restoreSaved()
}

func (e *endurance) loadEarlier() {
	if e.saved == nil {
		e.saveAndLoad()
		return
	}
	e.note("load", "an earlier save, of edition", e.saved.gremlin)
	e.restoreSaved()
}

func (e *endurance) restoreSaved() {
	require.NoError(e.t, e.Runs.Restore(e.saved.file))
	e.past = nil
	if e.saved.gremlin == e.gremlin {
		e.expectState(e.saved.state, "a load led to another state")
	}
}

// relaunch goes by way of the user's folder, where a save has its replay beside it.
func (e *endurance) relaunch() {
	e.note("load", "from the folder")
	before := e.now()
	require.NoError(e.t, e.Runs.SaveAs("endurance"))
	require.NoError(e.t, e.Runs.Leave())
	require.NoError(e.t, e.Runs.Continue("endurance"))
	e.past = nil
	e.expectState(before, "a continued run is in another state")
}

func (e *endurance) readGremlin(version int, edition string) []*mods.Mod {
	paths, err := filepath.Glob("testdata/gremlin/*.lua")
	require.NoError(e.t, err)
	files := []string{"edition.lua", edition}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(e.t, err)
		files = append(files, filepath.Base(path), string(text))
	}
	return []*mods.Mod{folder(e.t, "gremlin", fmt.Sprintf(`version = "%d.0.0"`, version), files...)}
}

// install reloads with an edition of the mod, or for zero without it.
func (e *endurance) install(edition int) {
	e.note("reload", edition)
	e.gremlin, e.past, e.sources.Extra = edition, nil, nil
	if edition > 0 {
		e.sources.Extra = e.readGremlin(edition, fmt.Sprint("return ", edition))
	}
	require.NoError(e.t, e.Reload())
	require.Empty(e.t, e.surprises)
	require.Len(e.t, e.Code().Program.Mods, 1+len(e.sources.Extra))
}

// changeMod may go on as a modder does, with the last turn under the new code.
func (e *endurance) changeMod() {
	e.install(e.dice.IntN(gremlinEditions + 1))
	if e.oneIn(2) {
		e.verify()
		e.note("again")
		_, _ = e.tools.Again() // there may be no last turn, or its action may be gone
	}
}

func (e *endurance) breakMod() {
	if e.gremlin == 0 {
		e.install(1)
	}
	source := pick(e, []string{`return (`, `error("gremlin")`, `define.item("gremlin:x", { glyhp = "x" }) return 1`})
	e.note("broken reload", source)
	before, code, working := e.now(), e.Code().Catalog, slices.Clone(e.sources.Extra)
	e.sources.Extra = e.readGremlin(1, source)
	require.Error(e.t, e.Reload())
	e.sources.Extra = working
	require.Same(e.t, code, e.Code().Catalog)
	e.expectState(before, "a reload that failed changed the game")
}

// blinkMod takes the mod away and brings it back, which must lose nothing.
func (e *endurance) blinkMod() {
	edition := 1 + e.dice.IntN(gremlinEditions)
	e.install(edition)
	before := e.hash()
	e.install(0)
	e.verify()
	require.Equal(e.t, before, e.hash(), "going dormant changed the game")
	e.install(edition)
	require.Equal(e.t, before, e.hash(), "waking changed the game")
}

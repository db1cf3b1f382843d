package save_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
)

var renew = flag.Bool("renew", false, "write the samples of the present version of the formats")

const mouldMod = `-- id: mould
-- version: 1.2.0
-- depends: cellar >= 1.0
define.tile("mould:patch", { glyph = ",", transparent = false })
on("arrived", function() game.level:set_tile(2, 2, "mould:patch") end)
define.branch("mould:damp", {})
define.action("mould:creep", { perform = function(hero)
  hero.light, hero:items()[1].light = { radius = 2, flicker = 0.5 }, false
  profile.spread = { depths = { game.depth } }
  game.request_level(game.depth, "mould:damp")
end })
on("finished", function() profile.drowned = (profile.drowned or 0) + 1 end)`

// describe is what a later version must still find in a sample's save.
func describe(s *session.Session) string {
	w := s.Game().World
	lines := []string{w.Hash(), fmt.Sprint("turn ", w.Turn(), ", depth ", w.Current().Depth())}
	for _, message := range view.Messages(s.Game().World, 0) {
		lines = append(lines, message.Text)
	}
	return strings.Join(lines, "\n") + "\n"
}

// makeSamples plays a run that has every kind of state and of step, and returns its files by name.
func makeSamples(t *testing.T) map[string][]byte {
	home := store.Store(t.TempDir())
	config := session.Config{Store: home, Autosave: true, Record: true, Settings: []session.Setting{{ID: "damp", Value: 2.5}}}
	s := cellar(t, config, mouldMod).Session()
	do := func(action string, targets ...any) {
		_, err := s.Do(turn.Command{Action: action, Targets: targets})
		require.NoError(t, err)
	}
	read := func(path string) []byte {
		file, err := os.ReadFile(path)
		require.NoError(t, err)
		return file
	}
	require.NoError(t, s.Runs.Start(bind.Opening{Seed: 7, Depth: 1}))
	do("stock")
	do("hold", view.New(s.Game()).Pack[0].ID)
	do("move", grid.East)
	do("dig", grid.Pt(0, 3))
	do("offer")
	do("answer", 2)
	do("descend")
	for range 110 {
		do("wait")
	}
	require.NoError(t, s.Close())

	name := home.Names()[0]
	tools := cellar(t, config)
	s = tools.Session()
	require.NoError(t, s.Runs.Continue(name))
	_, err := tools.Console().Eval(`define.action("console:tip", { perform = function(hero) hero.coins = hero.coins + 1 end })`)
	require.NoError(t, err)
	do("console:tip")
	do("count")
	do("stumble")
	do("move", grid.North)
	do("offer")
	require.NoError(t, s.Runs.Flush())
	files := map[string][]byte{"run.save": read(home.SavePath(name)), "run.txt": []byte(describe(s))}
	do("answer", "cider")
	do("drown")
	require.NoError(t, s.Close())
	files["run.replay"] = read(home.ReplayPath(name))

	// The console has kept that run from the scores.
	s = cellar(t, config, mouldMod).Session()
	require.NoError(t, s.Runs.Start(bind.Opening{Seed: 8, Depth: 1}))
	do("stock")
	do("count")
	do("drown")
	require.NoError(t, s.Close())
	scores, err := filepath.Glob(filepath.Join(string(home), "scores", "*"))
	require.NoError(t, err)
	require.Len(t, scores, 1)
	files["score.toml"] = read(scores[0])

	// This run starts from the profile that the last one left.
	s = cellar(t, config, mouldMod).Session()
	require.NoError(t, s.Runs.Start(bind.Opening{Seed: 9, Depth: 1}))
	do("stock")
	do("mould:creep")
	require.NoError(t, s.Runs.Flush())
	name = home.Names()[0]
	files["branch.save"], files["branch.txt"] = read(home.SavePath(name)), []byte(describe(s))
	do("drown")
	require.NoError(t, s.Close())
	files["branch.replay"], files["cellar.profile"] = read(home.ReplayPath(name)), read(home.ProfilePath("cellar"))
	return files
}

func TestTheSamplesAreWhatThisVersionWrites(t *testing.T) {
	files, folder := makeSamples(t), filepath.Join("testdata", fmt.Sprint("v", save.Version))
	if *renew {
		require.NoError(t, os.MkdirAll(folder, 0o777))
		for name, file := range files {
			require.NoError(t, os.WriteFile(filepath.Join(folder, name), file, 0o666))
		}
	}
	file, err := os.ReadFile(filepath.Join(folder, "run.save"))
	require.NoError(t, err)
	kept, err := save.Decode(file)
	require.NoError(t, err)
	fresh, err := save.Decode(files["run.save"])
	require.NoError(t, err)
	assert.Equal(t, kept.World, fresh.World, "the format has changed, so it needs a new version and new samples")
}

func TestTheSaveOfVersion1Opens(t *testing.T) {
	s := cellar(t, session.Config{}).Session()
	require.NoError(t, s.Runs.Restore(sample(t, "run.save")))
	assert.Equal(t, string(bytes.ReplaceAll(sample(t, "run.txt"), []byte("\r"), nil)), describe(s))
	require.NoError(t, s.Game().World.Verify())
	assert.Contains(t, s.Notices.All()[0].Message, `mod "mould" 1.2.0 is missing`)
	require.NoError(t, s.Runtime.NewDriver(nil).Run(mods.File{Name: "check.lua", Text: `
		expect.equal(#dev.options(), 2)
		expect.equal(game.setting("damp"), 2.5)
		expect.equal(game.hero:in_slot("hand"):items()[1].type, "jar")
		expect.equal(game.level_at(1):tile(0, 3), "floor")
		expect.equal(game.level_at(1):find("mouse")[1].active, false)
		assert(game.hero:status("tipsy") and game.hero:time_left("chime") and game.level_at(1):seen(1, 1))
		assert(dev.act("answer", "cider"))`}, 0))
}

func TestTheReplayOfVersion1Verifies(t *testing.T) {
	replay, err := save.DecodeReplay(sample(t, "run.replay"))
	require.NoError(t, err)
	playback, err := playThrough(replay, session.Config{})
	require.NoError(t, err)
	assert.Len(t, replay.Codes, 2)
	assert.Equal(t, "drowned in cider", playback.Tools.Session().Game().World.Outcome().Cause)
}

func TestTheScoreOfVersion1Opens(t *testing.T) {
	score, err := save.DecodeScore(string(sample(t, "score.toml")))
	require.NoError(t, err)
	assert.Equal(t, []any{"cellar", "died", "drowned in cider", "8", 1}, []any{score.Game, score.Outcome, score.Cause, score.Seed, score.Depth})
	assert.Equal(t, []string{"cellar 1.0.0", "mould 1.2.0"}, score.Mods)
	assert.Contains(t, score.Summary, "a jar")
}

func TestTheSaveOfVersion2Opens(t *testing.T) {
	s := cellar(t, session.Config{}).Session()
	require.NoError(t, s.Runs.Restore(sampleOf(t, 2, "branch.save")))
	assert.Equal(t, string(bytes.ReplaceAll(sampleOf(t, 2, "branch.txt"), []byte("\r"), nil)), describe(s))
	require.NoError(t, s.Game().World.Verify())
	require.NoError(t, s.Runtime.NewDriver(nil).Run(mods.File{Name: "check.lua", Text: `
		expect.equal({ game.depth, game.branch, game.hero.light.radius, game.hero.light.flicker }, { 1, "mould:damp", 2, 0.5 })
		expect.equal({ #game.level:monsters(), game.level_at(1):find("mouse")[1].active }, { 2, false })`}, 0))
	start, now := s.Game().World.Profile.Whole()
	assert.Equal(t, []string{"drowned"}, data.Field[*data.Table](start, "mould").Names())
	assert.Equal(t, []string{"drowned", "spread"}, data.Field[*data.Table](now, "mould").Names())
}

func TestTheReplaysOfVersion2Verify(t *testing.T) {
	for _, name := range []string{"run.replay", "branch.replay"} {
		replay, err := save.DecodeReplay(sampleOf(t, 2, name))
		require.NoError(t, err)
		_, err = playThrough(replay, session.Config{})
		require.NoError(t, err, name)
	}
}

func TestTheProfileOfVersion2Opens(t *testing.T) {
	whole, err := save.DecodeProfile(sampleOf(t, 2, "cellar.profile"))
	require.NoError(t, err)
	assert.InDelta(t, 2, data.Field[*data.Table](whole, "mould").Get("drowned"), 0)
}

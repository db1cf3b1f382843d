package ui

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
)

// errands gives the garden a routine of each kind, and crows to stop for.
const errands = `
patch.monster("crow", { threat = true, card = function(_, hero)
  hero.vigour = 9
  return { { label = "Scared off in", value = hero.vigour .. " claps" } }
end })
local function route(view, cell) return view:route({ cell }) end
define.routine("m1:stroll", { keys = { "o" }, step = function() return "walk", "east" end })
define.routine("m1:dash", { targets = { { kind = "direction" } }, step = function(_, _, way) return "walk", way end })
define.routine("m1:go", { targets = { { kind = "cell" } }, route = route, step = function(view, _, cell)
  local steps = route(view, cell)
  if not steps then return nil, "You are there." end
  return "walk", steps[1]
end })
define.routine("m1:doze", { keys = { "z" }, step = function() return "rest" end })
patch.game { run_routine = "m1:dash", travel_routine = "m1:go", interrupt = function(view, memory)
  local had = memory.crow
  for _, thing in ipairs(view:things()) do memory.crow = memory.crow or thing.threat end
  if memory.crow and not had then return "A crow!" end
end }`

const crowAhead = "#@...............c#"

// point uses the mouse on the screen as a terminal would.
func (p player) point(action input.PointerAction, at grid.Point) player {
	frame := p.Canvas.Draw(draw.MinColumns, draw.MinRows)
	area := p.Canvas.Viewport(frame.MapArea.Width, frame.MapArea.Height).Area
	p.Point(input.Pointer{Action: action, Text: at, Cell: at.Add(grid.Pt(area.X-frame.MapArea.X, area.Y-frame.MapArea.Y))})
	return p.settle()
}

func (p player) onText(action input.PointerAction, text string) player {
	p.t.Helper()
	return p.point(action, p.placeOf(text))
}

func (p player) fromHero(action input.PointerAction, dx, dy int) player {
	return p.point(action, p.Canvas.Draw(draw.MinColumns, draw.MinRows).MapArea.Center().Add(grid.Pt(dx, dy)))
}

func TestARoutineStopsForDangerAndSaysWhy(t *testing.T) {
	for _, key := range []string{"o", "L", "shift+right", "shift+6"} {
		p := garden(t, errands).on(crowAhead).keys(key).sees("A crow!")
		assert.Equal(t, 9, p.view().Hero.At.X, key)
		p.Repeat(input.Key(key))
		assert.Equal(t, 9, p.settle().view().Hero.At.X, "holding its key does not start it again")
	}
}

func TestARoutineStopsAtARefusalAKeyOrItsLimit(t *testing.T) {
	garden(t, errands).on("#@..#").keys("o").sees("The hedge prickles.")
	garden(t, errands).keys("z").sees("That is 2000 turns")

	p := garden(t, errands).on(avenue)
	p.Press("o")
	p.sees("Stroll…").Press("o")
	require.NotNil(t, p.routines.running, "its own key lets it go on")
	assert.Equal(t, 2, p.keys("h").sees("You stop.").view().Hero.At.X, "the key that stops it does nothing else")
}

func TestAFaultyRoutineIsReportedAndCostsNothing(t *testing.T) {
	for _, step := range []string{`error("lost")`, `return "wlak"`, `return "walk", game.hero`, `while true do end`} {
		p := garden(t, `define.routine("m1:r", { keys = { "o" }, step = function() `+step+` end })`)
		assert.Zero(t, p.keys("o").sees("A script failed", "init.lua:1").view().Turn, step)
	}
}

func TestAHeldKeyStopsWhenAThreatAppears(t *testing.T) {
	p := garden(t, errands).on(crowAhead).keys("l")
	for range 12 {
		p.Repeat("l")
	}
	assert.Equal(t, 9, p.sees("A crow!").lacks("×").view().Hero.At.X)
	p.keys("l").Repeat("l")
	assert.Equal(t, 11, p.view().Hero.At.X, "a fresh press goes on")
}

func TestTheMouseShowsARouteAndTravelsIt(t *testing.T) {
	long := avenue + strings.Repeat("#", 80) // too long to fit, so the hero stays in the middle
	p := garden(t, errands).on(long).fromHero(input.Move, 5, 0).sees("@%••••")
	assert.Equal(t, 6, p.fromHero(input.Click, 5, 0).sees("You are there.").view().Hero.At.X)
	assert.Equal(t, 5, p.fromHero(input.Click, -1, 0).view().Hero.At.X)
	p.fromHero(input.Click, 0, 0).sees("You rest.")
	assert.Equal(t, 2, garden(t).on(long).fromHero(input.Click, 5, 0).view().Hero.At.X, "a game with no travel takes a step")
}

func TestTheKeyboardTravelsFromTheLookCursor(t *testing.T) {
	assert.Equal(t, 7, garden(t, errands).on(avenue).keys("x L l").sees("@%•••••", "Enter go there").keys("enter").view().Hero.At.X)
}

func TestACardComesByMouseKeyOrListAndChangesNothing(t *testing.T) {
	p := garden(t, errands).on("#@..c#")
	hash := p.game.Hash()
	p.fromHero(input.Move, 3, 0).sees("Scared off in 9 claps", "@••c").fromHero(input.Move, 0, 3).lacks("Scared")
	p.onText(input.Move, "crow").sees("Scared off in 9 claps").keys("escape").lacks("Scared").sees("Vigour 5/10")
	p.keys("x").sees("Scared off in 9 claps")
	assert.Equal(t, hash, p.game.Hash())
}

func TestAWholeGameByMouseAlone(t *testing.T) {
	p := garden(t).on("#@..s#")
	p.fromHero(input.RightClick, 0, 0).onText(input.Click, "Gather").onText(input.Click, "inventory").onText(input.Click, "a spade").onText(input.Click, "Toss")
	p.fromHero(input.Move, 4, 0).sees("Something is in the way").fromHero(input.Click, 2, 0).sees("The spade lands at 3,0")
	p.onText(input.Click, "actions").onText(input.Click, "Walk").fromHero(input.Click, 5, 0)
	assert.Equal(t, 2, p.view().Hero.At.X)
	p.onText(input.Click, "help").sees("Tend the garden").onText(input.WheelDown, "Tend the").lacks("Tend the garden").fromHero(input.RightClick, 0, 0).lacks("Screens")
	p.onText(input.Click, "actions").onText(input.Click, "Retire").sees("Retired").onText(input.Click, "quit").onText(input.Click, "y quit")
	assert.True(t, p.Finished())
}

func TestAimingCyclesTargetsAndShowsWhatIsInTheWay(t *testing.T) {
	p := garden(t).on("#@s.c#").keys("s").sees("[a snail]").lacks("in the way")
	p.keys("tab").sees("[a crow]", "@s×c", "Something is in the way")
}

func TestAPanelWithAKeyIsAScreen(t *testing.T) {
	p := garden(t, `define.panel("m1:seeds", { keys = { "D" }, help = "list the seeds", rows = function()
		return { { label = "Sown", heading = true }, { label = "Leek", value = 3 } } end })`)
	p.lacks("Leek").keys("D").sees("Seeds", "Sown", "Leek 3").keys("D ? end").sees("D List the seeds")
}

func TestTheSideListShowsHealthAndState(t *testing.T) {
	p := garden(t, `patch.monster("snail", { appearance = function() return { gauge = 0.5, note = "shy" } end })`).on("#@.s#")
	assert.True(t, p.sees("s snail", "shy").cellOf("snail").Picked, "the bar shows without colour too")
}

func TestEffectsNeverDelayInputAndThenThePictureRests(t *testing.T) {
	p := garden(t, `define.event("m1:ouch", { animation = "loss" })`+action("a", `emit("m1:ouch", { target = actor, amount = 7 })`)).settle()
	p.Press("a")
	assert.Contains(t, p.pass(time.Millisecond).screen(), "-7")
	assert.Zero(t, p.Pause())
	p.Press("l")
	assert.Equal(t, 5, p.view().Hero.At.X)

	p.settle().lacks("-7").pass(restlessFor)
	assert.False(t, p.Tick(p.effects.now.Add(time.Second)) || p.Restless())
	assert.Equal(t, restPause, p.Pause())

	p.Canvas.preferences.Motion = false
	p.Press("a")
	assert.NotContains(t, p.pass(time.Millisecond).screen(), "-7")
}

func TestNothingMovesOutOfFocus(t *testing.T) {
	p := garden(t, errands).on(avenue).settle()
	p.Press("o")
	p.Focus(false)
	assert.Equal(t, 2, p.settle().view().Hero.At.X)
	assert.False(t, p.Restless())
}

func TestEffectsShowOnlyWhatTheHeroPerceives(t *testing.T) {
	const hurtAll = `for _, m in ipairs(actor.level:monsters()) do emit("m1:ouch", { target = m, amount = 7 }) end
		pcall(function() emit("m1:ouch", { target = actor, amount = 9 }) error("undone") end)`
	p := garden(t, `define.event("m1:ouch", { animation = "loss" })`+action("a", hurtAll)).on("#@.G.s............c#").settle()
	p.Press("a")
	var places []int
	for _, number := range p.pass(time.Millisecond).Canvas.Viewport(9, 9).Moment.Numbers {
		assert.Equal(t, "-7", number.Text)
		places = append(places, number.At.Cell().X)
	}
	assert.Subset(t, []int{1, 5}, places, "not the ghost, nor the crow in the dark")
	assert.Contains(t, places, 5)
}

func TestTheScreenFollowsWhatAHostDoes(t *testing.T) {
	p := garden(t).settle()
	_, err := p.game.Do(turn.Command{Action: "rest"})
	require.NoError(t, err)
	assert.True(t, p.Tick(p.effects.now))
	p.sees("You rest.", "Day 1")
}

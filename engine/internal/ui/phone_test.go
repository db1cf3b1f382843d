package ui

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/files/store"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
	"github.com/waydown-game/waydown/scripts"
)

func onEachPhone(t *testing.T, test func(t *testing.T, size string)) {
	for size := range phoneSizes {
		t.Run(size, func(t *testing.T) { test(t, size) })
	}
}

func TestAGameWithNoButtonsIsPlayedByTouch(t *testing.T) {
	onEachPhone(t, func(t *testing.T, size string) {
		p := garden(t).onPhone(size).sees("Vigour", "Look", "Actions")
		p.tapCell(1, 1)
		assert.Equal(t, grid.Pt(5, 5), p.view().Hero.At)
		p.tapCell(0, 0).sees("You rest.")
		p.tap("Actions", "Gather", "Inventory", "spade", "Toss").sees("Toss it where?")
		p.tapCell(-1, 0).tapCell(-2, 0).lacks("lands").tapCell(-2, 0).sees("The spade lands at 3,5.")
		p.tap("Actions", "Eat", "apple").sees("Red and crisp.").tap("apple")
		assert.Len(t, p.view().Pack, 1)
		p.tap("Actions", "Retire").sees("Won, at last").tap("New game").sees("Vigour")
	})
}

func TestEveryScreenOfThePackagedGameSuitsAFinger(t *testing.T) {
	const kit = `define.action("m1:kit", { perform = function(hero)
		for _, id in ipairs { "dagger", "water_flask", "ration" } do hero:give(id) end
		hero.lessons = 1
	end })
	define.action("m1:end", { perform = function() game.finish("won", "a test") end })`
	base := playGame(t, scripts.Base, kit)
	onEachPhone(t, func(t *testing.T, size string) {
		base.t = t
		base.follower.runs.start(7)
		p := base.onPhone(size).sees("Health", "Pack", "Lamp", "Rest", "Explore").lacks("F1")
		p.tap("More", "Kit")
		for _, c := range slices.Concat(p.keymap.In(input.ScreenGroup), p.keymap.In(input.ActionGroup)) {
			if c.Action != nil && len(c.Action.Targets) == 0 {
				continue
			}
			p.follower.commands.run(c)
			for _, spot := range p.targets(p.frame()) {
				if spot.Choose != nil && c.ID != "options" && c.ID != "actions" {
					p.touch(input.Pointer{Action: input.Hold, Text: grid.Pt(spot.Area.X, spot.Area.Y)}).frame()
					break
				}
			}
			p.Fingers.Drag(0, -4)
			p.frame()
			p.stack.BackToGame()
		}
		p.tap("Health").sees("Attributes").tap("Back")
		p.game.Notices.Postf(notice.Warning, "a test on %s", size)
		p.tap("Warning").sees("Notices").tap("Close")
		p.tap("More", "End", "The run").sees("The end").tap("Quit", "No")
		p.follower.runs.leaveToTitle()
		p.tap("Mods", "Back")
		p.follower.runs.showChoices()
		p.sees("Tap one").tap("Adventurer").sees("Tap it again").tap("Back")
		p.tap("Options", "+", "Back", "from a seed", "4", "2", "Erase", "1", "Done")
		assert.EqualValues(t, 41, p.view().Seed)
	})
}

func TestSavedRunsScoresAndReplaysSuitAFinger(t *testing.T) {
	onEachPhone(t, func(t *testing.T, size string) {
		p := launchCellar(t, store.Store(t.TempDir())).keys("n s").onPhone(size)
		p.tap("Actions", "Quit", "To the title", "Scores").sees("No run has ended").tap("Back")
		p.tap("Saved runs").lacks("Give up").tap("turn 1", "Give up", "Delete").sees("New game").lacks("Continue")

		watchCellar(t, func(*save.Replay) {}).onPhone(size).tap("Pause", "On", "On", "Back").sees("turn 1 of").tap("Quit").sees("Quit the game now?")
	})
}

func TestAPadPlaysTheLayoutForFingersUntilTheNextTouch(t *testing.T) {
	p := garden(t).keys("g").onPhone("sideways")
	p.taps("X")
	assert.Contains(t, p.Canvas.Draw(p.size.X, p.size.Y).String(), "B back")
	p.taps("A")
	p.touch(input.Pointer{Action: input.Click, Text: grid.Pt(2, 2)}).lacks("B back").tap("apple", "Eat")
	assert.Len(t, p.view().Pack, 1)
}

func TestAnyTapsMeetOnlyWholeTargets(t *testing.T) {
	base, dice := playGame(t, scripts.Base), rand.New(rand.NewPCG(3, 4))
	for _, size := range []string{"upright", "sideways", "short upright", "short sideways", "small"} {
		p := base.onPhone(size)
		for range 70 {
			if p.view() == nil || p.view().Outcome != nil {
				p.follower.runs.start(7)
			}
			targets := p.targets(p.frame())
			require.NotEmpty(t, targets, "there is always a way on")
			switch spot := targets[dice.IntN(len(targets))]; dice.IntN(8) {
			case 0:
				p.Fingers.Drag(dice.NormFloat64()*9, dice.NormFloat64()*30)
			case 1:
				p.onCell([]input.PointerAction{input.Click, input.Hold}[dice.IntN(2)], dice.IntN(5)-2, dice.IntN(5)-2)
			default:
				p.touch(input.Pointer{Action: input.Click, Text: grid.Pt(spot.Area.X, spot.Area.Y)})
			}
			p.quitter.finished = false
		}
	}
	assert.Empty(t, base.game.Notices.All())
}

func TestAScreenOfAnySizeCanBeDrawnForFingers(t *testing.T) {
	p := garden(t).onPhone("upright")
	for _, keys := range []string{"g", "i", "a", "escape escape t", "a", "escape x", "escape O", "escape ?", "escape R"} {
		p.keys(keys)
		for _, size := range []grid.Point{{}, {X: 1, Y: 1}, {X: 5, Y: 60}, {X: 99, Y: 2}, {X: 99, Y: 7}, {X: 20, Y: 9}, {X: 300, Y: 200}} {
			assert.NotPanics(t, func() { p.Canvas.Draw(size.X, size.Y) }, "%s at %v", keys, size)
		}
	}
}

func TestWhatIsDangerousTakesASecondTap(t *testing.T) {
	p := garden(t, `patch.game {
		buttons = { { command = "retire", label = "Leave", confirm = true }, { command = "rest" } },
		tap_warning = function(view, cell) return cell.x > view.x and "It is muddy." or nil end,
	}`).onPhone("upright")
	p.tapCell(1, 0).sees("It is muddy. Tap again to go on.").tapCell(1, 1).tap("Rest").lacks("muddy").tapCell(1, 1)
	assert.Equal(t, grid.Pt(4, 4), p.view().Hero.At, "anything between the two taps starts it over")
	p.tapCell(1, 1).lacks("muddy")
	assert.Equal(t, grid.Pt(5, 5), p.view().Hero.At)
	p.tapCell(1, 1).sees("muddy")

	p.tap("Leave").sees("Tap Leave again").tap("Rest", "Leave")
	require.Nil(t, p.view().Outcome)
	at := p.find("Leave")
	p.pass(stridePause).Point(input.Pointer{Action: input.Click, Finger: true, Text: at})
	p.Point(input.Pointer{Action: input.Click, Finger: true, Text: p.find("New game")})
	assert.NotNil(t, p.view().Outcome, "a tap in the same instant does not leave the last screen")
}

func TestThePackagedGameWarnsOfFireAndOfTravelPastAnEnemy(t *testing.T) {
	p := playGame(t, scripts.Base, action("f8", `
		for dx = -3, 3 do actor.level:set_tile(actor.x + dx, actor.y, "floor") end
		actor.level:spawn("fire", actor.x + 1, actor.y)
		actor.level:spawn("rat", actor.x + 3, actor.y)`)).keys("f8").onPhone("upright")
	turn := p.view().Turn
	p.tapCell(1, 0).sees("Beware of the fire.").tapCell(-2, 0).sees("An enemy is in sight.")
	assert.Equal(t, turn, p.view().Turn)
	p.tapCell(-2, 0)
	assert.Greater(t, p.view().Turn, turn)
}

func TestADirectionTakesASecondTap(t *testing.T) {
	p := garden(t).onPhone("sideways").tap("Actions", "Walk").tapCell(2, 0)
	assert.Equal(t, grid.Pt(4, 4), p.view().Hero.At)
	p.tapCell(1, 0)
	assert.Equal(t, grid.Pt(5, 4), p.view().Hero.At)
}

func TestHoldingLooksAndPlaysNoTurn(t *testing.T) {
	p := garden(t).on("@.s").onPhone("upright")
	p.onCell(input.Hold, 2, 0).sees("It is in no hurry.").tap("Done").hold("Look").sees("Look: Look around.")
	assert.Zero(t, p.view().Turn)
}

func TestAThreatOffTheScreenIsMarkedAtItsEdge(t *testing.T) {
	p := garden(t, `patch.monster("crow", { appearance = function() return { threat = true } end })`).on("@......c........").onPhone("upright")
	marks := slices.DeleteFunc(p.targets(p.frame()), func(spot draw.Hotspot) bool { return spot.Cell == nil })
	require.Len(t, marks, 1)
	assert.Equal(t, p.size.X, marks[0].Area.X+marks[0].Area.Width)
	p.touch(input.Pointer{Action: input.Hold, Text: grid.Pt(marks[0].Area.X, marks[0].Area.Y)}).sees("A crow")
}

func TestDraggingMovesTheMapUntilTheNextTurnAndPinchingZooms(t *testing.T) {
	p := garden(t).onPhone("upright")
	middle := func() grid.Point {
		area := p.Canvas.Viewport(9, 9).Area
		return grid.Pt(area.X+4, area.Y+4)
	}
	require.Equal(t, grid.Pt(4, 4), middle())
	for range 5 {
		p.Fingers.Drag(-cellColumns/2, 0)
	}
	assert.Equal(t, grid.Pt(6, 4), middle())
	p.Fingers.Drag(0, 900)
	assert.Equal(t, grid.Pt(6, 0), middle())
	p.tapCell(0, 0)
	assert.Equal(t, grid.Pt(4, 4), middle())

	p.Canvas.Zoomed(9)
	for range 20 {
		p.Fingers.Pinch(0.98)
	}
	assert.Equal(t, 6, p.Canvas.Options().Zoom)
}

func TestAModsScreensAndQuestionsSuitAFinger(t *testing.T) {
	const mod = `define.action("m1:buy", { perform = function() game.say("Bought.") end })
	define.panel("m1:shop", { keys = { "S" }, rows = function()
		local rows = { { label = "Wares", heading = true }, { label = ("A long notice. "):rep(9) }, { label = "Sold", action = "m1:buy", disabled = "It is gone." } }
		for i = 1, 40 do rows[#rows + 1] = { label = "Ware " .. i .. (" very fine"):rep(i % 7), value = i, action = "m1:buy" } end
		return rows
	end })
	define.action("m1:ask", { perform = function(hero)
		local options = {}
		for i = 1, 30 do options[i] = { label = "Option " .. i, value = i, about = "apple" } end
		game.request_choice { prompt = ("Think it over. "):rep(90) .. "Which?", options = options, from = hero, callback = "answered" }
	end })
	define.action("m1:name", { perform = function(hero)
		game.request_text { prompt = "Your name?", default = "Ann", suggestions = { "Bob" }, from = hero, callback = "answered" }
	end })`
	onEachPhone(t, func(t *testing.T, size string) {
		p := garden(t, mod).onPhone(size)
		p.tap("Actions", "Shop", "It is gone.", "Ware 40").sees("Bought.")
		p.tap("Actions", "Ask", "read on")
		p.Fingers.Drag(0, -500)
		p.sees("Which?").tap("Close", "Option 29").sees("Red and crisp.").lacks("You chose").tap("Choose").sees("You chose 29.")

		_, raised := p.Fingers.Line()
		assert.False(t, raised)
		text, raised := p.tap("Actions", "Name").Fingers.Line()
		assert.True(t, raised)
		assert.Equal(t, "Ann", text)
		p.Fingers.SetLine("Zoë \x1b")
		text, _ = p.Fingers.Line()
		assert.Equal(t, "Zoë ", text)
		p.Fingers.SetLine("Zoë B")
		p.tap("Answer").sees("You chose Zoë B.")
	})
}

func TestMessagesNameButtonsOnATouchScreen(t *testing.T) {
	p := garden(t, `define.message("m1:tip", { text = "Press {key look} or {key gather}." })`+action("z", `emit("m1:tip")`)).keys("z").sees("Press x or g.")
	p.onPhone("sideways").sees("Press [Look] or [Actions › Gather].")
}

func TestMistakesInButtonsAreNamed(t *testing.T) {
	for buttons, want := range map[string]string{
		`{ command = "gahter" }`:                    `"gather"`,
		strings.Repeat(`{ command = "rest" }, `, 7): "room for 6",
	} {
		options := engine.Options{Game: os.DirFS("testdata/garden")}
		options.Mods = append(options.Mods, fstest.MapFS{"m.lua": {Data: []byte("\npatch.game { buttons = { " + buttons + " } }")}})
		_, err := engine.New(options)
		require.ErrorContains(t, err, want)
		require.ErrorContains(t, err, "m.lua:2")
	}
}

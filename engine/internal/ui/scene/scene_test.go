package scene

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/ui"
	"github.com/waydown-game/waydown/engine/internal/ui/mapview"
	"github.com/waydown-game/waydown/engine/internal/ui/motion"
	"github.com/waydown-game/waydown/scripts"
)

// explored is the packaged game after the bot has walked about.
func explored(t testing.TB) *ui.UI {
	game, err := engine.New(engine.Options{Game: scripts.Base, Seed: 3})
	require.NoError(t, err)
	_, err = game.Eval(t.Context(), "dev.autoplay(150)")
	require.NoError(t, err)
	screens, err := ui.New((*devtools.Tools)(game))
	require.NoError(t, err)
	return screens
}

// grounds returns the first stamp on each cell.
func grounds(viewport mapview.Viewport, composed *Scene) map[grid.Point]Stamp {
	found := map[grid.Point]Stamp{}
	for _, stamp := range composed.Stamps {
		at := stamp.At.Cell().Add(grid.Pt(viewport.Area.X, viewport.Area.Y))
		if _, has := found[at]; !has && stamp.Size == wholeCell {
			found[at] = stamp
		}
	}
	return found
}

func TestLightIsSmoothAndWarmAndMemoryIsDimAndCool(t *testing.T) {
	u := explored(t)
	viewport := u.Canvas.Viewport(61, 41)
	ground := grounds(viewport, new(Composer).Compose(viewport, u.Canvas.Gallery()))
	var lit, remembered, seams int
	underfoot := ground[viewport.View.Hero.At].Light[3]
	for at := range viewport.Area.Points() {
		cell, east := viewport.View.Cell(at), viewport.View.Cell(at.Add(grid.East.Delta()))
		stamp, drawn := ground[at]
		require.Equal(t, cell.Seen, drawn, "%v is drawn only if it has been seen", at)
		if cell.Visible && east.Visible && cell.Passable == east.Passable {
			seams++
			assert.InDelta(t, stamp.Light[1].R, ground[at.Add(grid.East.Delta())].Light[0].R, 1e-5, "no seam east of %v", at)
		}
		if cell.Visible {
			lit++
		} else if cell.Seen && !slices.ContainsFunc(slices.Collect(grid.Around(at, 1).Points()), func(p grid.Point) bool { return viewport.View.Cell(p).Visible }) {
			remembered++
			assert.GreaterOrEqual(t, stamp.Light[0].B, stamp.Light[0].R)
			assert.Less(t, stamp.Light[0].brightness(), underfoot.brightness())
		}
	}
	require.Positive(t, min(lit, remembered, seams))
	assert.Greater(t, underfoot.R, underfoot.B)
}

func TestCreaturesAreFullyLitInAnyLight(t *testing.T) {
	c := Composer{plan: &plan{area: grid.Rect{Width: 1, Height: 1}}}
	for _, light := range []Light{{}, ambient, {R: 0.3}, {B: 2}} {
		c.lights = []Light{light}
		shown := c.onThing(grid.Point{}, 1, 0.25)
		assert.GreaterOrEqual(t, min(shown.R, shown.G, shown.B), float32(0.75), light)
	}
}

func TestFlatLightIsTheSameOnAllGroundInSight(t *testing.T) {
	u := explored(t)
	viewport := u.Canvas.Viewport(31, 21)
	viewport.Flat = true
	for at, stamp := range grounds(viewport, new(Composer).Compose(viewport, u.Canvas.Gallery())) {
		if cell := viewport.View.Cell(at); cell.Visible && cell.Passable {
			assert.Equal(t, even(flatGround), stamp.Light)
		}
	}
}

func TestTheViewFollowsAHeroInMidStep(t *testing.T) {
	u := explored(t)
	viewport := u.Canvas.Viewport(31, 21)
	viewport.Drift = motion.Vec{X: 0.5}
	assert.Equal(t, motion.Vec{X: 0.5}, new(Composer).Compose(viewport, u.Canvas.Gallery()).Drift)
}

// BenchmarkCompose is the processor's part of a frame, before anything is drawn, in a window of 1280 by 800.
func BenchmarkCompose(b *testing.B) {
	u, now := explored(b), time.Now()
	var composer Composer
	for b.Loop() {
		now = now.Add(time.Second / 60)
		u.Tick(now)
		u.Canvas.Draw(128, 39)
		composer.Compose(u.Canvas.Viewport(33, 23), u.Canvas.Gallery())
	}
}

func TestALargeSpriteStandsOnItsCellBehindItsNeighbours(t *testing.T) {
	game, err := engine.New(engine.Options{Game: scripts.Base})
	require.NoError(t, err)
	_, err = game.Eval(t.Context(), `
		patch.sprite("rat", { pixels = ("kkkk\n"):rep(6), size = { width = 2, height = 3 } })
		dev.scene(".@.\n.r.", { r = "rat" })`)
	require.NoError(t, err)
	u, err := ui.New((*devtools.Tools)(game))
	require.NoError(t, err)
	viewport := u.Canvas.Viewport(11, 11)
	stamps := new(Composer).Compose(viewport, u.Canvas.Gallery()).Stamps
	rat := slices.IndexFunc(stamps, func(s Stamp) bool { return s.Picture != nil && s.Size == motion.Vec{X: 2, Y: 3} })
	hero := slices.IndexFunc(stamps, func(s Stamp) bool { return s.Fitted })
	require.NotEqual(t, -1, rat)
	assert.Equal(t, stamps[hero].At.Add(motion.Vec{X: -0.5, Y: -1}), stamps[rat].At)
	assert.Less(t, rat, hero)
}

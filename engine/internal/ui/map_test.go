package ui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/hud"
	"github.com/waydown-game/waydown/engine/internal/ui/mapview"
	"github.com/waydown-game/waydown/engine/internal/ui/motion"
)

const avenue = "#@%..........................#"

func TestTheMapFollowsTheHero(t *testing.T) {
	p := garden(t).on(avenue)
	assert.Equal(t, " #@%.\n", p.Map(5, 1).String())
	assert.Equal(t, "%.@..\n", p.keys("l l l").Map(5, 1).String())
}

func TestALevelThatFitsIsShownWhole(t *testing.T) {
	p := garden(t).on("#@.....#")
	assert.Equal(t, " #@.....#\n", p.Map(9, 1).String())
	assert.Equal(t, "#.....@# \n", p.keys("l l l l l").Map(9, 1).String())
}

func TestTheMapDriftsOnlyAsFarAsItFollowsTheHero(t *testing.T) {
	p := garden(t).on(avenue).settle()
	p.Press("l")
	assert.Positive(t, p.Canvas.Viewport(5, 1).Drift.X)

	level, slide := grid.Rect{Width: 7, Height: 30}, motion.Vec{X: -0.5, Y: -0.5}
	for x, want := range map[int]float32{1: 0, 2: 0, 3: 0.5, 4: 0.5, 5: 0} {
		camera := hud.Camera{Middle: grid.Pt(x, 9), Focus: grid.Pt(x, 9), Level: level, Columns: 3, Rows: 1.5}
		assert.Equal(t, motion.Vec{X: want, Y: 0.5}, camera.Drift(slide, 11, 11), x)
	}
}

func TestTheMapFollowsACursorThatWouldLeaveIt(t *testing.T) {
	p := garden(t).on(avenue).keys("x " + strings.Repeat("l ", 20))
	assert.Equal(t, usual(draw.KeyColor), p.Map(11, 1).Cells[10-3].Background)
}

func TestLampLightIsWarmAndFallsOffAndMemoryIsDimAndCool(t *testing.T) {
	p := garden(t).on(avenue).keys(strings.Repeat("l ", 14))
	near, far, remembered := draw.ShadeOf(p.mapCell(1).Background), draw.ShadeOf(p.mapCell(8).Background), draw.ShadeOf(p.mapCell(-10).Background)
	assert.Greater(t, near.R, near.B)
	assert.Greater(t, near.Brightness(), 1.5*far.Brightness())
	assert.Greater(t, remembered.B, remembered.R)
	assert.Less(t, remembered.Brightness(), far.Brightness())
	assert.Equal(t, "%", p.mapCell(-13).Glyph)
	assert.Equal(t, draw.Cell{}, p.mapCell(10))
}

func TestOtherLightsTint(t *testing.T) {
	tinted := draw.ShadeOf(garden(t).on("#@......*#").mapCell(6).Background)
	assert.Greater(t, tinted.B, tinted.R)
}

func TestADarkCreatureStandsOutInAnyLight(t *testing.T) {
	p := garden(t).on("#@s......s#")
	for _, dx := range []int{1, 8} {
		cell := p.mapCell(dx)
		assert.Greater(t, brightness(cell.Foreground)-brightness(cell.Background), float32(0.3))
	}
}

func TestTheMinimapShowsOnlyWhatWasSeen(t *testing.T) {
	minimap := garden(t).on(avenue).keys(strings.Repeat("l ", 12)).Canvas.Minimap(len(avenue), 1)
	assert.Equal(t, grid.Pt(13, 0), minimap.Hero)
	for x, want := range map[int]draw.Color{0: mapview.MinimapWall, 3: mapview.MinimapGround, 13: draw.White, 21: mapview.MinimapLit, 22: mapview.MinimapUnseen, 29: mapview.MinimapUnseen} {
		assert.Equal(t, usual(want), minimap.Cells[x].Background, x)
	}
}

func TestAPassageSurvivesAShrunkenMinimap(t *testing.T) {
	minimap := garden(t).on("############\n#@.........#\n############").Canvas.Minimap(4, 1)
	assert.Equal(t, usual(mapview.MinimapLit), minimap.Cells[1].Background)
}

func TestTheMinimapOfAHugeLevelShowsTheHerosPart(t *testing.T) {
	p := garden(t, `
		patch.generator("plot", { width = 1024, height = 1024 })
		patch.game { arrive = function() return 700, 1020 end }`)
	minimap := p.Canvas.Minimap(86, 64)
	assert.Equal(t, grid.Pt(43, 60), minimap.Hero)
	assert.Equal(t, usual(mapview.MinimapLit), minimap.At(grid.Pt(50, 60)).Background)
}

package ui

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/waydown-game/waydown/engine/grid"
)

const avenue = "#@%..........................#"

func TestTheMapFollowsTheHero(t *testing.T) {
	p := garden(t).on(avenue)
	assert.Equal(t, " #@%.\n", p.Map(5, 1).String())
	assert.Equal(t, "%.@..\n", p.keys("l l l").Map(5, 1).String())
}

func TestTheMapFollowsACursorThatWouldLeaveIt(t *testing.T) {
	p := garden(t).on(avenue).keys("x " + strings.Repeat("l ", 20))
	assert.Equal(t, keyColor, p.Map(11, 1).Cells[10-cursorMargin].Background)
}

func TestLampLightIsWarmAndFallsOffAndMemoryIsDimAndCool(t *testing.T) {
	p := garden(t).on(avenue).keys(strings.Repeat("l ", 14))
	near, far, remembered := shadeOf(p.mapCell(1).Background), shadeOf(p.mapCell(8).Background), shadeOf(p.mapCell(-10).Background)
	assert.Greater(t, near.r, near.b)
	assert.Greater(t, near.brightness(), 1.5*far.brightness())
	assert.Greater(t, remembered.b, remembered.r)
	assert.Less(t, remembered.brightness(), far.brightness())
	assert.Equal(t, "%", p.mapCell(-13).Glyph)
	assert.Equal(t, Cell{}, p.mapCell(10))
}

func TestOtherLightsTint(t *testing.T) {
	tinted := shadeOf(garden(t).on("#@......*#").mapCell(6).Background)
	assert.Greater(t, tinted.b, tinted.r)
}

func TestADarkCreatureStandsOutInAnyLight(t *testing.T) {
	p := garden(t).on("#@s......s#")
	for _, dx := range []int{1, 8} {
		cell := p.mapCell(dx)
		assert.Greater(t, brightness(cell.Foreground)-brightness(cell.Background), float32(0.3))
	}
}

func TestTheMinimapShowsOnlyWhatWasSeen(t *testing.T) {
	minimap := garden(t).on(avenue).keys(strings.Repeat("l ", 12)).Minimap(len(avenue), 1)
	assert.Equal(t, grid.Pt(13, 0), minimap.Hero)
	for x, want := range map[int]Color{0: minimapWall, 3: minimapGround, 13: white, 21: minimapLit, 22: minimapUnseen, 29: minimapUnseen} {
		assert.Equal(t, want, minimap.Cells[x].Background, x)
	}
}

func TestAPassageSurvivesAShrunkenMinimap(t *testing.T) {
	minimap := garden(t).on("############\n#@.........#\n############").Minimap(4, 1)
	assert.Equal(t, minimapLit, minimap.Cells[1].Background)
}

func TestTheMinimapOfAHugeLevelShowsTheHerosPart(t *testing.T) {
	p := garden(t, `
		patch.generator("plot", { width = 1024, height = 1024 })
		patch.game { arrive = function() return 700, 1020 end }`)
	minimap := p.Minimap(86, 64)
	assert.Equal(t, grid.Pt(43, 60), minimap.Hero)
	assert.Equal(t, minimapLit, minimap.at(grid.Pt(50, 60)).Background)
}

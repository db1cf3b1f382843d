package window

import (
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
)

func TestAScreenTakesAHostsKeysAndOutlivesItsGame(t *testing.T) {
	game, err := engine.New(engine.Options{Game: os.DirFS("../testdata/cellar")})
	require.NoError(t, err)
	screen, err := New(game, Options{ManualInput: true, Silent: true})
	require.NoError(t, err)
	for _, key := range []string{"s", "", "no such key", "s"} {
		screen.Press(key)
	}
	screen.Click(image.Pt(5, 5), ebiten.MouseButtonLeft) // nothing has been drawn to click on
	assert.Equal(t, 2, game.View().Turn)

	require.NoError(t, game.Close())
	screen.Press("s")
	screen.Point(image.Pt(5, 5))
	require.ErrorIs(t, screen.Update(), engine.ErrClosed)
	for _, unusable := range []*engine.Game{game, {}, nil} {
		_, err = New(unusable, Options{})
		require.ErrorIs(t, err, engine.ErrClosed)
	}
}

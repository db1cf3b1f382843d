//go:build screenshots && e2e

package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// phoneScene puts a fire beside the hero, and a rat behind it.
const phoneScene = `
on("started", function(event)
  local hero, level = event.actor, event.actor.level
  level:spawn("fire", hero.x - 1, hero.y)
  level:spawn("rat", hero.x - 2, hero.y + 1, { state = "hunting" })
  hero:give("ring_protection")
end)`

// picturesFolder makes shoot write its pictures, and returns their folder.
func picturesFolder(t *testing.T) string {
	folder := t.TempDir()
	t.Setenv("WAYDOWN_PICTURES", folder)
	return folder
}

// keepPicture writes a picture of the manual with ImageMagick's convert, which runs in the folder.
func keepPicture(t *testing.T, name, folder string, arguments ...string) {
	picture, err := filepath.Abs(filepath.Join("../../../docs/images", name+".png"))
	require.NoError(t, err)
	convert := exec.CommandContext(t.Context(), "convert", append(arguments, "-strip", "-quality", "95", picture)...)
	convert.Dir = folder
	_, err = output(convert)
	require.NoError(t, err)
}

func TestScreenshotsOfAPhone(t *testing.T) {
	folder := picturesFolder(t)
	f := fingers{openPhone(t, "about:blank", "")}
	f.do(chromedp.Navigate(hostSite(t) + linkTo(phoneScene, "7")))
	f.awaitText("ways", "Open in the editor")
	f.tapOn("#ways button")
	f.awaitGame()
	x, y := f.hero()

	f.tapAt(x-cellSide, y)
	f.shoot("warning")
	f.tap("^Pack$")
	f.find("^Back$")
	f.shoot("pack")
	f.tap("^Back$")
	f.find("^Pack$")
	f.touch(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x - 2*cellSide, Y: y + cellSide})
	f.find("^Go there$")
	f.touch(input.DispatchTouchEventTypeTouchEnd)
	f.shoot("card")
	keepPicture(t, "phone", folder, "warning.png", "pack.png", "card.png", "-resize", "50%", "-bordercolor", "black", "-border", "6x0", "+append", "+dither", "-colors", "255")
}

// TestScreenshotsOfThePlayground follows the steps in the first example's comment.
func TestScreenshotsOfThePlayground(t *testing.T) {
	folder := picturesFolder(t)
	b := openTab(newBrowser(t), t, hostSite(t)+"#playground", "")
	b.awaitTitleScreen()
	b.click("give")
	b.awaitMessage("In your pack")
	b.awaitGame()
	useLast(b)
	b.awaitMessage("The brew burns")
	b.apply(strings.Replace(valueOf[string](b, editorText), `roll "1d4"`, `roll "1d4+6"`, 1))
	b.click("again")
	b.game()
	b.shoot("again")
	keepPicture(t, "playground", folder, "again.png")
}

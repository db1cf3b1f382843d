//go:build screenshots

package main_test

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// The animation is small enough for its text to stay legible at the width of a README.
var (
	filmedGame   = image.Rect(0, 0, 800, 600)
	filmedScreen = image.Rect(0, 0, 1220, 600)
)

// film collects pictures of the whole screen, each with a caption, as the arguments of ImageMagick's convert.
type film struct {
	*desktop
	folder    string
	arguments []string
}

// hold adds the screen as it is now, to be shown for some time.
func (f *film) hold(shown time.Duration, caption string) {
	f.t.Helper()
	time.Sleep(time.Second) // for the windows to come to rest
	picture := filepath.Join(f.folder, fmt.Sprintf("%d.png", len(f.arguments)))
	f.run("import", "-silent", "-window", "root", "-crop", fmt.Sprintf("%dx%d+0+0", filmedScreen.Dx(), filmedScreen.Dy()), "+repage", picture)
	f.arguments = append(f.arguments, "-delay", strconv.FormatInt(shown.Milliseconds()/10, 10),
		"(", picture, "-splice", "0x52", "-annotate", "+0+10", caption, ")")
}

// save gives all frames one palette, so that each can hold only the pixels that changed.
func (f *film) save(name string) {
	f.t.Helper()
	arguments := []string{"-background", "#283050", "-fill", "#ffd98a", "-font", "DejaVu-Sans-Bold", "-pointsize", "26", "-gravity", "north"}
	arguments = append(arguments, f.arguments...)
	f.run("convert", append(arguments, "+dither", "+remap", "-layers", "Optimize", "-loop", "0", filepath.Join(imagesFolder, name+".gif"))...)
}

// openEditor shows a file in Vim, to the right of the game, and returns the window.
func openEditor(d *desktop, file string) string {
	editor := d.command("xterm", "-T", "Editor", "-xrm", "*allowTitleOps: false", "-fa", "DejaVu Sans Mono", "-fs", "12",
		"-bg", "#1c1c1c", "-bw", "0", "-b", "10", "-geometry", fmt.Sprintf("40x29+%d+0", filmedGame.Dx()),
		"-e", "env", "TERM=xterm-256color", "vim", "--clean", "-n", "-c", "colorscheme habamax | set cursorline laststatus=2 noruler", file)
	editor.Dir = d.home
	other := *d
	other.title = "Editor"
	other.start(editor)
	return other.window
}

// TestScreenshotsOfTheLiveLoop makes the README's animation. It also needs xterm, Vim and the DejaVu fonts.
func TestScreenshotsOfTheLiveLoop(t *testing.T) {
	const (
		play  = "1. Play a turn"
		edit  = "2. Change the mod and save it: the running game reloads"
		again = "3. Press F5: the same turn plays again, with the new code"
	)
	d := newDesktop(t)
	f := film{desktop: d, folder: t.TempDir()}
	source, err := os.ReadFile("testdata/screenshots/fireball.lua")
	require.NoError(t, err)
	mod := d.write("fireball.lua", string(source))
	d.write("settings.toml", "[options]\nhints = false\nmute = true\nzoom = 2")
	d.run(d.binary, "run", "testdata/screenshots/den.lua", "--seed", pictureSeed, "--mod", mod)

	editor := openEditor(d, filepath.Base(mod))
	d.play("--dev", "--mod", mod)
	d.waitFor("Continue")
	d.run("xdotool", "windowsize", "--sync", d.window, strconv.Itoa(filmedGame.Dx()), strconv.Itoa(filmedGame.Dy()),
		"windowmove", d.window, "0", "0", "mousemove", strconv.Itoa(screenWidth-1), strconv.Itoa(screenHeight-1))
	d.press("Return")
	d.waitFor("In sight")
	f.hold(1500*time.Millisecond, play)
	d.press("X")
	d.waitFor("You cast")
	f.hold(2*time.Second, play)

	d.run("xdotool", "windowfocus", "--sync", editor)
	d.run("xdotool", "type", "3G$v")
	f.hold(1200*time.Millisecond, edit)
	d.run("xdotool", "type", "r2")
	f.hold(800*time.Millisecond, edit)
	d.run("xdotool", "type", ":w")
	f.hold(500*time.Millisecond, edit)
	d.press("Return")
	d.waitFor("Reloaded")
	f.hold(1800*time.Millisecond, edit)
	saved, err := os.ReadFile(mod)
	require.NoError(t, err)
	require.Equal(t, strings.Replace(string(source), "RADIUS = 1", "RADIUS = 2", 1), string(saved))

	d.run("xdotool", "windowfocus", "--sync", d.window)
	d.press("F5")
	d.waitFor("before, + now")
	f.hold(5*time.Second, again)
	f.save("live")
}

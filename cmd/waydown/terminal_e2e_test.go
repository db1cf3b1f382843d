//go:build e2e

package main_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// console is a shell in a pseudo-terminal of 80 by 24, on a tmux server of the test's own, with no display.
type console struct {
	*desktop
	socket string
}

func newConsole(t *testing.T) console {
	// A socket's path must be short.
	folder, err := os.MkdirTemp("", "tmux")
	require.NoError(t, err)
	c := console{newMachine(t), filepath.Join(folder, "s")}
	c.env = append(c.env, "LANG=C.UTF-8", "LC_ALL=C.UTF-8", "NO_COLOR=", "COLORTERM=", "PS1=$ ")
	c.tmux("new-session", "-d", "-x", "80", "-y", "24", "sh")
	server, err := strconv.Atoi(c.ask("#{pid}"))
	require.NoError(t, err)
	t.Cleanup(func() {
		_ = syscall.Kill(server, syscall.SIGTERM)
		_ = os.RemoveAll(folder)
	})
	c.tmux("pipe-pane", "cat >>"+filepath.Join(c.home, "bytes"))
	return c
}

func (c console) tmux(args ...string) string {
	return string(c.run("tmux", append([]string{"-u", "-f", os.DevNull, "-S", c.socket}, args...)...))
}

func (c console) ask(format string) string {
	return strings.TrimSpace(c.tmux("display-message", "-p", format))
}
func (c console) keys(keys ...string) { c.tmux(append([]string{"send-keys"}, keys...)...) }

// start runs the game, and afterwards tells its exit status and whether the terminal's modes are as before.
func (c console) start(environment, args string) {
	script := c.write("start.sh", fmt.Sprintf(`clear; before=$(stty -g)
		%s sh -c 'echo $$ >%s/pid; exec "$@"' - %s %s
		echo "status $? $([ "$before" = "$(stty -g)" ] && echo restored)"`, environment, c.home, c.binary, args))
	c.keys("sh "+script, "Enter")
}

func (c console) sees(texts ...string) (screen string) {
	c.t.Helper()
	shown := c.poll(func() bool {
		screen = c.tmux("capture-pane", "-p")
		for _, text := range texts {
			if !strings.Contains(screen, text) {
				return false
			}
		}
		return true
	})
	require.True(c.t, shown, "the terminal never showed %q; at last it read:\n%s", texts, screen)
	return screen
}

func (c console) ends() {
	c.t.Helper()
	c.sees("status 0 restored")
	assert.Equal(c.t, "0 0 1", c.ask("#{alternate_on} #{mouse_any_flag} #{cursor_flag}"))
}

func (c console) read(name string) string {
	text, err := os.ReadFile(filepath.Join(c.home, name))
	require.NoError(c.t, err)
	return string(text)
}

// click counts from 0.
func (c console) click(x, y int) {
	c.keys("-l", fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x+1, y+1))
}

func TestPlayingInATerminalWhenThereIsNoDisplay(t *testing.T) {
	c := newConsole(t)
	c.start("", "--mod "+stageMod)
	c.sees("W A Y D O W N", "New game")
	c.keys("n")
	c.sees("Standing at 3,3", "Health", "& marker", "··@··")
	c.keys("l", "Right", "6", "S-Down")
	c.sees("Standing at 6,5")
	c.click(46+4, 13-2) // the level fits, so the hero is not in the middle
	c.sees("Standing at 10,3")
	c.keys("o")
	c.sees("You see a rat")
	c.keys("x")
	c.sees("A rat", "You kill it in")
	c.keys("Escape")

	c.tmux("resize-window", "-x", "60", "-y", "20")
	c.sees("This terminal is 60x20")
	c.tmux("resize-window", "-x", "140", "-y", "45")
	place := regexp.MustCompile(`Standing at \d+,\d+`).FindString(c.sees("Standing at", "Q quit", "▀"))
	c.keys("C-c")
	c.ends()

	c.start("", "--ui terminal --mod "+stageMod)
	c.sees("Continue")
	c.keys("Enter")
	c.sees(place, "rat")
	c.keys("Q", "y")
	c.ends()
}

func TestTheTerminalIsRestoredAndTheRunSavedOnASignal(t *testing.T) {
	c := newConsole(t)
	for i, signal := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT} {
		c.start("", "--mod "+stageMod)
		c.sees("New game")
		c.keys("Enter", "l")
		c.sees(fmt.Sprintf("Standing at %d,3", 4+i))
		game, err := strconv.Atoi(strings.TrimSpace(c.read("pid")))
		require.NoError(t, err)
		require.NoError(t, syscall.Kill(game, signal))
		c.ends()
	}
}

func TestTheTerminalUsesTheColoursThatItHas(t *testing.T) {
	exact, palette, basic := `[34]8[;:]2[;:]`, `[34]8[;:]5[;:]`, `\x1b\[(\d+;)*[34][0-7]m`
	for environment, test := range map[string]struct{ has, lacks string }{
		"TERM=xterm-256color COLORTERM=truecolor":            {exact, palette},
		"TERM=xterm-256color COLORTERM=":                     {palette, exact},
		"TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1": {`\x1b\[7m`, exact + "|" + palette + "|" + basic},
	} {
		c := newConsole(t)
		c.start(environment, "--seed 1 --mod "+stageMod)
		c.sees("··@··")
		c.keys("i")
		c.sees("Inventory", "dagger")
		c.keys("C-c")
		c.ends()
		assert.True(t, regexp.MustCompile(test.has).MatchString(c.read("bytes")), environment)
		assert.False(t, regexp.MustCompile(test.lacks).MatchString(c.read("bytes")), environment)
	}
}

func TestLiveToolsInATerminalAndAModsEscapeCodes(t *testing.T) {
	const mod = `local nasty = "\27]0;taken\7\27[31m\194\155 2J"
		patch.game { name = nasty }
		patch.monster("hero", { name = nasty, description = nasty })
		define.panel("loud:row", { rows = function() return { { label = nasty, value = nasty } } end })
		define.action("loud:shout", { keys = { "f3" }, help = nasty, perform = function() print(nasty) game.say("Hello" .. nasty) end })
		define.action("loud:fail", { keys = { "f4" }, perform = function() error("Oops" .. nasty) end })`
	c := newConsole(t)
	c.write("mods/loud.lua", mod)
	c.start("", "--dev --seed 1 --mod "+stageMod)
	c.sees("F5 again")
	c.keys("F4", "F3")
	c.sees("Hello", "Oops")
	c.write("mods/loud.lua", strings.Replace(mod, "Hello", "Goodbye", 1))
	c.sees("Reloaded")
	c.keys("F5")
	c.sees("before, + now", "Goodbye")
	c.keys("F1")
	c.sees("Console")
	c.tmux("set-buffer", "local six = 6\nreturn six * 7 .. 'nd'")
	c.tmux("paste-buffer", "-p")
	c.keys("Enter")
	c.sees("42nd")
	c.keys("Escape")
	c.sees("F5 again", "? help")
	c.keys("x", "C-c")
	c.ends()
	assert.NotEqual(t, "taken", c.ask("#{pane_title}"))
	assert.NotContains(t, c.read("bytes"), "\x1b]0;taken")
	assert.NotContains(t, c.read("bytes"), "\u009b")
}

func TestWithNeitherDisplayNorTerminalItSaysWhatToDo(t *testing.T) {
	d := newMachine(t)
	for flags, wants := range map[string][]string{
		"play": {"set DISPLAY", "ssh -t", "waydown --help"}, "--ui=window": {"set DISPLAY", "--ui terminal"}, "--ui=terminal": {"ssh -t"},
	} {
		game := d.command(d.binary, flags)
		output, _ := game.CombinedOutput()
		assert.Equal(t, 1, game.ProcessState.ExitCode())
		for _, want := range wants {
			assert.Contains(t, string(output), want)
		}
		assert.NotContains(t, string(output), "goroutine")
	}
}

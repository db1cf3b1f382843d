//go:build e2e

package main_test

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualsCommandsOpenAWindow(t *testing.T) {
	d := newDesktop(t)
	shown := map[string]bool{}
	for _, p := range manualPages(t) {
		if !regexp.MustCompile(`(?m)^[$ ]*\S*waydown( play| replay| --|$)`).MatchString(p.text) {
			continue
		}
		t.Run(path.Base(p.path), func(t *testing.T) {
			r := newReader(t)
			r.show = func(r *reader, args []string) string {
				if line := strings.Join(args, " "); !shown[line] && !slices.Contains(args, "terminal") {
					shown[line], d.t = true, t
					game := d.command(d.binary, args...)
					game.Dir, game.Env = r.folder, append(slices.Clone(d.env), "WAYDOWN_HOME="+filepath.Join(r.folder, userFolder))
					d.openAndClose(game)
				}
				return ""
			}
			r.followPage(p)
		})
	}
	assert.NotEmpty(t, shown)
}

// openAndClose waits for words in a window of any title, since a game has its own.
func (d *desktop) openAndClose(game *exec.Cmd) {
	game.Stderr = os.Stderr
	require.NoError(d.t, game.Start())
	exited := make(chan error, 1)
	d.exited = exited
	go func() { exited <- game.Wait() }()
	require.True(d.t, d.poll(func() bool {
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--class", "^waydown$").Output()
		d.window = strings.TrimSpace(string(found))
		return d.window != "" && regexp.MustCompile(`\pL{4}`).MatchString(d.shoot().read())
	}), "no window shows words: %v", game.Args)
	d.closeWindow()
	d.awaitExit()
}

func TestMakeRunOpensTheGame(t *testing.T) {
	runIn(t, repository, "make", "build")
	d := newDesktop(t)
	d.start(d.command("make", "-C", repository, "run"))
	d.waitFor("New game")
	d.closeWindow()
	d.awaitExit()
}

func TestTheManualsToolCommandsRun(t *testing.T) {
	t.Setenv("WAYDOWN_HOME", t.TempDir())
	t.Setenv("MAKEFLAGS", "")
	require.NoError(t, os.Unsetenv("WAYDOWN_MAPS"))
	given := map[string]bool{}
	for command, a := range toolCommands(t) {
		if line := a.matcher().ReplaceAllString(command, a.as); a.as != "" && !given[line] {
			given[line] = true
			t.Run(command, func(t *testing.T) { assert.Regexp(t, a.prints, runIn(t, repository, "sh", "-c", line)) })
		}
	}
	assert.NotEmpty(t, given)
}

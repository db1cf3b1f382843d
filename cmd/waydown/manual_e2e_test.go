//go:build e2e

package main_test

import (
	"os"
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
		t.Run(path.Base(p.path), func(t *testing.T) {
			r := newReader(t)
			r.show = func(r *reader, args []string) string {
				if line := strings.Join(args, " "); !shown[line] && !slices.Contains(args, "terminal") {
					shown[line], d.t = true, t
					game := d.command(d.binary, args...)
					game.Dir, game.Env = r.folder, append(slices.Clone(d.env), "WAYDOWN_HOME="+filepath.Join(r.folder, userFolder))
					d.start(game)
					require.True(t, d.poll(func() bool { return regexp.MustCompile(`\pL{4}`).MatchString(d.shoot().read()) }), "it shows no words")
					d.closeWindow()
					d.awaitExit()
				}
				return ""
			}
			r.followPage(p)
		})
	}
	assert.NotEmpty(t, shown)
}

func TestMakeRunOpensTheGame(t *testing.T) {
	runIn(t, repository, "make", "build")
	d := newDesktop(t)
	d.start(d.command("make", "-C", repository, "run"))
	d.waitFor("New game")
	d.press("Q")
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

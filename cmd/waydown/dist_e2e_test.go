//go:build e2e

package main_test

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/cmd/internal/release"
)

const (
	sourceTop     = "../.."
	thisPlatform  = "PLATFORMS=linux/" + runtime.GOARCH
	archiveFolder = "waydown-" + release.Version + "-linux-" + runtime.GOARCH
	archiveName   = archiveFolder + ".tar.gz"
)

var makeDist = []string{"dist", thisPlatform, "COMMIT=0123456789ab", "SOURCE_DATE_EPOCH=1700000000"}

// distOnce leaves the archive under bin, since no one test's folder lasts for them all.
var distOnce = sync.OnceValues(func() (string, error) {
	const folder = "bin/e2e/dist"
	command := exec.Command("make", append(makeDist, "DIST_DIR="+folder)...)
	command.Dir = sourceTop
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return filepath.Abs(filepath.Join(sourceTop, folder))
})

// releaseArchives returns a folder, which no test may change, with this platform's archive.
func releaseArchives(t *testing.T) string {
	t.Helper()
	folder, err := distOnce()
	require.NoError(t, err)
	return folder
}

// runIn runs a tool in a folder, with the test's own environment.
func runIn(t *testing.T, folder, name string, args ...string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), name, args...)
	command.Dir = folder
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s %v: %s", name, args, output)
	return string(output)
}

// asNewUser moves to an empty folder, gives the desktop an empty home and no WAYDOWN_HOME, and returns that home.
func asNewUser(t *testing.T, d *desktop) string {
	t.Chdir(t.TempDir())
	home := t.TempDir()
	d.env = append([]string{"HOME=" + home, "PULSE_SERVER=unix:" + filepath.Join(home, "silence")},
		slices.DeleteFunc(d.env, func(variable string) bool {
			name, _, _ := strings.Cut(variable, "=")
			return name == "HOME" || name == "WAYDOWN_HOME" || strings.HasPrefix(name, "XDG_")
		})...)
	return home
}

// playAndQuit waits three turns in the window, and checks the run that this leaves in the usual user folder.
func playAndQuit(t *testing.T, d *desktop, home string, args ...string) {
	t.Helper()
	d.play(append([]string{"--seed", "7"}, args...)...)
	require.True(t, d.poll(func() bool {
		colors, _ := strconv.Atoi(strings.TrimSpace(string(d.run("import", "-silent", "-window", d.window, "-format", "%k", "info:"))))
		return colors > 16
	}), "the window stayed blank")
	d.press("period", "period", "period", "Q", "y")
	d.awaitExit()

	folder := filepath.Join(home, ".config", "waydown")
	saves, _ := filepath.Glob(filepath.Join(folder, "saves", "*.save"))
	replays, _ := filepath.Glob(filepath.Join(folder, "replays", "*.replay"))
	assert.Len(t, saves, 1)
	require.Len(t, replays, 1)
	assert.Contains(t, string(d.run(d.binary, "replay", replays[0], "--verify")), "all 3 turns")
}

func filesUnder(t *testing.T, folder string) (names []string) {
	t.Helper()
	require.NoError(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func TestTheArchivePlaysFromAnEmptyFolder(t *testing.T) {
	dist := releaseArchives(t)
	assert.Contains(t, runIn(t, dist, "sha256sum", "--strict", "-c", "SHA256SUMS"), archiveName)
	examples := filesUnder(t, filepath.Join(sourceTop, "scripts", "examples"))

	d := newDesktop(t)
	home := asNewUser(t, d)
	d.run("tar", "-xzf", filepath.Join(dist, archiveName))
	top, _ := filepath.Glob("*")
	require.Equal(t, []string{archiveFolder}, top)
	t.Chdir(archiveFolder)
	shipped := filesUnder(t, ".")
	assert.Subset(t, shipped, []string{"README.txt", "LICENSE.txt", "THIRD-PARTY-NOTICES.txt", "docs/playing.md", "docs/upgrading.md"})
	assert.Subset(t, examples, filesUnder(t, "examples"))

	d.binary = "./waydown"
	assert.Contains(t, string(d.run(d.binary, "--version")), release.Version+" (commit 0123456789ab, ")
	playAndQuit(t, d, home)
	assert.Equal(t, shipped, filesUnder(t, "."), "playing writes nothing beside the program")

	for _, example := range examples {
		folder, name := filepath.Split(example)
		if name != "mod.toml" {
			continue
		}
		args := []string{"test", "examples/" + folder}
		if folder == "boxes/" {
			args = slices.Insert(args, 1, "--game")
		}
		assert.Regexp(t, `(?m)^[1-9]\d* passed, 0 failed`, string(d.run(d.binary, args...)), folder)
	}

	d.run(d.binary, "unpack", "fork")
	d.run(d.binary, "check", "--game", "fork")
	assert.Regexp(t, `(?m)^[1-9]\d* passed, 0 failed`, string(d.run(d.binary, "test", "--game", "fork", "--filter", "flask")))
	require.NoError(t, os.RemoveAll(filepath.Join(home, ".config")))
	playAndQuit(t, d, home, "--game", "fork")
}

func TestTheArchiveIsTheSameFromAnotherPath(t *testing.T) {
	here, elsewhere := releaseArchives(t), t.TempDir()
	runIn(t, sourceTop, "cp", "-R", "LICENSE", "Makefile", "README.md", "go.mod", "go.sum", "assets", "cmd", "docs", "engine", "scripts", elsewhere)
	runIn(t, elsewhere, "sh", append([]string{"-c", `umask 077 && TZ=JST-9 exec make "$@"`, "sh"}, makeDist...)...)
	runIn(t, here, "cmp", archiveName, filepath.Join(elsewhere, "dist", archiveName))
}

func TestInstallingAndUninstalling(t *testing.T) {
	source, err := filepath.Abs(sourceTop)
	require.NoError(t, err)
	prefix, stage := filepath.Join(t.TempDir(), "my games"), t.TempDir()
	runIn(t, source, "make", "install", "PREFIX="+prefix, "DESTDIR="+stage)
	require.NoDirExists(t, prefix)
	runIn(t, source, "make", "install", "PREFIX="+prefix)
	assert.Equal(t, filesUnder(t, prefix), filesUnder(t, stage+prefix))
	assert.Subset(t, filesUnder(t, prefix), []string{
		"share/icons/hicolor/48x48/apps/waydown.png", "share/zsh/site-functions/_waydown", "share/waydown/THIRD-PARTY-NOTICES.txt",
	})
	const entry = "share/applications/waydown.desktop"
	assert.Empty(t, runIn(t, prefix, "desktop-file-validate", entry))
	assert.Contains(t, runIn(t, stage+prefix, "cat", entry), "\nExec=\""+prefix+"/bin/waydown\"\n")

	d := newDesktop(t)
	home := asNewUser(t, d)
	d.binary = filepath.Join(prefix, "bin", "waydown")
	playAndQuit(t, d, home)

	for _, name := range []string{"frost.lua", "frost.txt"} {
		require.NoError(t, os.WriteFile(name, nil, 0o666))
	}
	assert.Equal(t, "frost.lua\n", string(d.run("bash", "-c", `PATH=$0/bin:$PATH
		. /usr/share/bash-completion/bash_completion; . "$0/share/bash-completion/completions/waydown"
		COMP_LINE="waydown --mod fr" COMP_POINT=16 COMP_CWORD=2; COMP_WORDS=($COMP_LINE)
		__start_waydown; echo "${COMPREPLY[@]}"`, prefix)))

	const mine = "share/waydown/examples/mine.lua"
	require.NoError(t, os.WriteFile(filepath.Join(prefix, mine), nil, 0o666))
	runIn(t, source, "make", "uninstall", "PREFIX="+prefix)
	assert.Equal(t, []string{mine}, filesUnder(t, prefix))
	runIn(t, source, "make", "uninstall", "PREFIX="+prefix, "DESTDIR="+stage)
	assert.Empty(t, filesUnder(t, stage))
	assert.NoDirExists(t, filepath.Join(stage, prefix, "share", "waydown"))
}

func TestGoInstallNeedsNoCheckoutAfterwards(t *testing.T) {
	bin := t.TempDir()
	runIn(t, sourceTop, "env", "GOBIN="+bin, "go", "install", "./cmd/waydown")
	assert.NotRegexp(t, `(?m)^replace\b`, runIn(t, sourceTop, "cat", "go.mod"))
	d := newDesktop(t)
	home := asNewUser(t, d)
	d.binary = filepath.Join(bin, "waydown")
	assert.Contains(t, string(d.run(d.binary, "version")), "waydown "+release.Version+" (")
	playAndQuit(t, d, home)
}

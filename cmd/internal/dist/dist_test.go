package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	checkout = source{root: "../../.."}
	windows  = platform{"windows", "arm64"}
)

func TestAnArchiveDependsOnNeitherOrderNorTimeZone(t *testing.T) {
	for _, p := range platforms {
		files := []file{{name: "b/c/d", data: []byte("deep")}, {name: "a", data: []byte("top"), executable: true}}
		date := time.Date(2026, 3, 4, 5, 6, 7, 0, time.UTC)
		first, err := pack(p, files, date)
		require.NoError(t, err)
		slices.Reverse(files)
		second, err := pack(p, files, date.In(time.FixedZone("", 9*3600)))
		require.NoError(t, err)
		assert.Equal(t, first, second, p)
	}
}

func TestTheWindowsArchiveIsAZipWithAGuideForWindows(t *testing.T) {
	guide, err := checkout.guide(windows)
	require.NoError(t, err)
	packed, err := pack(windows, []file{guide, {name: "examples/ring/init.lua"}}, time.Unix(0, 0))
	require.NoError(t, err)
	archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
	require.NoError(t, err)
	require.NoError(t, fstest.TestFS(archive, windows.folder()+"/examples/ring/init.lua"))
	assert.Equal(t, 1980, archive.File[0].Modified.Year())
	text, err := fs.ReadFile(archive, windows.folder()+"/README.txt")
	require.NoError(t, err)
	assert.Contains(t, string(text), ".\\waydown play --mod examples\\ring\r\n")
	assert.Contains(t, string(text), `%AppData%\waydown`)
}

func TestChoosingPlatforms(t *testing.T) {
	chosen, err := choose([]string{"macos/arm64", "darwin/amd64"})
	require.NoError(t, err)
	assert.Equal(t, []platform{{"darwin", "arm64"}, {"darwin", "amd64"}}, chosen)
	_, err = choose([]string{"linux"})
	assert.ErrorContains(t, err, `no archive for "linux"; choose from [linux/amd64 `)
}

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	notices, err := checkout.notices(platform{runtime.GOOS, runtime.GOARCH})
	require.NoError(t, err)
	for _, wanted := range []string{"Go: its runtime", "Bigelow & Holmes", "Yusuke Inuzuka", "## GLFW", "Apache License"} {
		assert.Contains(t, notices, wanted)
	}
	assert.NotContains(t, notices, "stretchr/testify")
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	folder := t.TempDir()
	pkg := linked{Dir: filepath.Join(folder, "sub"), Module: &module{Path: "example.com/bare", Version: "v1.0.0", Dir: folder}}
	require.NoError(t, write(folder, file{name: "sub/license.go"}))
	paths := map[string]string{}
	require.ErrorContains(t, pkg.addNotices(paths), "example.com/bare has no licence file")

	require.NoError(t, write(folder, file{name: "Licence.md"}))
	require.NoError(t, write(folder, file{name: "sub/COPYING"}))
	require.NoError(t, pkg.addNotices(paths))
	assert.Len(t, paths, 2)
	assert.Contains(t, paths, "example.com/bare v1.0.0 (sub/COPYING)")
}

func TestLitterIsNotShipped(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"ring/init.lua", "ring/init.lua~", "ring/.waydown/waydown.lua", ".DS_Store"} {
		require.NoError(t, write(root, file{name: "from/" + name}))
	}
	files, err := source{root: root}.tree("from", "to")
	require.NoError(t, err)
	require.Len(t, files, 1)
	assert.Equal(t, "to/ring/init.lua", files[0].name)
}

func TestTheManualLinksOnlyToWhatIsShipped(t *testing.T) {
	assert.Equal(t, "[`ring`](../examples/ring), the game, [saves](saves.md)",
		string(relink([]byte("[`ring`](../scripts/examples/ring), [the game](../scripts/base), [saves](saves.md)"))))
}

func TestQuotingForTheDesktopEntry(t *testing.T) {
	assert.Equal(t, "/usr/bin/waydown", desktopWord("/usr/bin/waydown"))
	assert.Equal(t, `"/my games/100%%/\\$5/waydown"`, desktopWord("/my games/100%/$5/waydown"))
}

func TestUninstallingRefusesADamagedList(t *testing.T) {
	at := place{folder: t.TempDir()}
	require.ErrorContains(t, at.uninstall(), "nothing is installed")
	require.NoError(t, write(at.folder, file{name: "bin/waydown"}))
	require.NoError(t, write(at.folder, file{name: manifest, data: []byte("bin/waydown\n../other\n")}))
	require.ErrorContains(t, at.uninstall(), "installed-files.txt:2: ")
	assert.FileExists(t, filepath.Join(at.folder, "bin", "waydown"))
}

func TestAPrefixMayStartWithATilde(t *testing.T) {
	home, err := os.UserHomeDir()
	require.NoError(t, err)
	at, err := newPlace("~/games", "stage")
	require.NoError(t, err)
	assert.Equal(t, filepath.Join(home, "games"), at.prefix)
	assert.True(t, strings.HasPrefix(at.folder, "stage"))
}

package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/cmd/internal/archive"
	"github.com/waydown-game/waydown/cmd/internal/release"
)

var (
	checkout = source{root: "../../.."}
	windows  = release.Platform{OS: "windows", Arch: "arm64"}
)

func TestTheWindowsArchiveIsAZipWithAGuideForWindows(t *testing.T) {
	guide, err := checkout.guide(windows)
	require.NoError(t, err)
	packed, err := archive.Pack(windows.Archive(), windows.Folder(), []archive.File{guide, {Name: "examples/ring/init.lua"}}, time.Unix(0, 0))
	require.NoError(t, err)
	zipped, err := zip.NewReader(bytes.NewReader(packed.Data), int64(len(packed.Data)))
	require.NoError(t, err)
	require.NoError(t, fstest.TestFS(zipped, windows.Folder()+"/examples/ring/init.lua"))
	assert.Equal(t, 1980, zipped.File[0].Modified.Year())
	text, err := fs.ReadFile(zipped, windows.Folder()+"/README.txt")
	require.NoError(t, err)
	assert.Contains(t, string(text), ".\\waydown play --mod examples\\ring\r\n")
	assert.Contains(t, string(text), `%AppData%\waydown`)
}

func TestChoosingPlatforms(t *testing.T) {
	chosen, err := choose([]string{"macos/arm64", "darwin/amd64"})
	require.NoError(t, err)
	assert.Equal(t, []release.Platform{{OS: "darwin", Arch: "arm64"}, {OS: "darwin", Arch: "amd64"}}, chosen)
	_, err = choose([]string{"linux"})
	assert.ErrorContains(t, err, `no archive for "linux"; choose from [linux/amd64 `)
}

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	notices, err := checkout.notices(release.Running)
	require.NoError(t, err)
	for _, wanted := range []string{"Go: its runtime", "Bigelow & Holmes", "Yusuke Inuzuka", "## GLFW", "Apache License"} {
		assert.Contains(t, notices, wanted)
	}
	assert.NotContains(t, notices, "stretchr/testify")
}

func TestTheNoticesForExportedGamesAreCurrent(t *testing.T) {
	require.NoError(t, checkout.checkGameNotices(mainPackage, release.Running))
}

func TestAModuleWithNoLicenceStopsTheRelease(t *testing.T) {
	folder := t.TempDir()
	pkg := linked{Dir: filepath.Join(folder, "sub"), Module: &module{Path: "example.com/bare", Version: "v1.0.0", Dir: folder}}
	require.NoError(t, archive.File{Name: "sub/license.go"}.Write(folder))
	paths := map[string]string{}
	require.ErrorContains(t, pkg.addNotices(paths), "example.com/bare has no licence file")

	require.NoError(t, archive.File{Name: "Licence.md"}.Write(folder))
	require.NoError(t, archive.File{Name: "sub/COPYING"}.Write(folder))
	require.NoError(t, pkg.addNotices(paths))
	assert.Len(t, paths, 2)
	assert.Contains(t, paths, "example.com/bare v1.0.0 (sub/COPYING)")
}

func TestLitterIsNotShipped(t *testing.T) {
	root := t.TempDir()
	for _, name := range []string{"ring/init.lua", "ring/init.lua~", "ring/.waydown/waydown.lua", ".DS_Store"} {
		require.NoError(t, archive.File{Name: "from/" + name}.Write(root))
	}
	files, err := source{root: root}.tree("from", "to")
	require.NoError(t, err)
	require.Len(t, files, 1)
	assert.Equal(t, "to/ring/init.lua", files[0].Name)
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
	require.NoError(t, archive.File{Name: "bin/waydown"}.Write(at.folder))
	require.NoError(t, archive.File{Name: manifest, Data: []byte("bin/waydown\n../other\n")}.Write(at.folder))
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

func TestTheIndexLinksEveryPageOfTheManual(t *testing.T) {
	index, err := checkout.index()
	require.NoError(t, err)
	pages, err := filepath.Glob(filepath.Join(checkout.root, "docs", "*.md"))
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range pages {
		assert.Contains(t, string(index.Data), "]("+filepath.Base(page)+")")
	}
}

package surface

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
)

// libraryNames lists the options and the results of each `setup`, as the module's own test game calls it.
func libraryNames(t *testing.T) (names []string) {
	spy, err := os.ReadFile("testdata/spy.lua")
	require.NoError(t, err)
	folders, err := filepath.Glob(root + "/scripts/std/tests/*")
	require.NoError(t, err)
	require.NotEmpty(t, folders)
	for _, folder := range folders {
		game := fstest.MapFS{
			"spy.lua":  {Data: spy},
			"init.lua": {Data: []byte(`require("spy")("` + filepath.Base(folder) + `", function() require "game" end)`)},
		}
		for name, source := range map[string]string{"mod.toml": "mod.toml", "game.lua": "init.lua"} {
			text, err := os.ReadFile(filepath.Join(folder, source))
			require.NoError(t, err)
			game[name] = &fstest.MapFile{Data: text}
		}
		_, err := engine.Compile(engine.Options{Game: game, Print: func(line string) { names = append(names, line) }})
		require.NoError(t, err, folder)
	}
	return names
}

// manualPage finds a page by its name, in any folder of the manual.
func manualPage(t *testing.T, name string) (text []byte) {
	require.NoError(t, filepath.WalkDir(root+"/docs", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && filepath.Base(path) == name {
			text, err = os.ReadFile(path)
		}
		return err
	}))
	require.NotEmpty(t, text, name)
	return text
}

var (
	codeSpan = regexp.MustCompile("`[^`\n]+`")
	word     = regexp.MustCompile(`\w+`)
)

// wordsInCode returns the words that a page sets as code.
func wordsInCode(page []byte) map[string]bool {
	words := map[string]bool{}
	for _, span := range codeSpan.FindAllString(string(page), -1) {
		for _, found := range word.FindAllString(span, -1) {
			words[found] = true
		}
	}
	return words
}

// The generated reference has the engine's Lua API and the ids. The names here are documented by hand.
func TestTheManualHasEachRecordedName(t *testing.T) {
	for page, pattern := range map[string]string{
		"library.md":   `^(?:module|setup) std:\w+\W+(?:walking\.|define_trip\()?(\w+)$`,
		"modding.md":   `^module base:.*\.(\w+)$`,
		"interface.md": `^(?:row|fact|option) (?:\w+\.)?(\w+)$`,
		"rpc.md":       `^rpc .*\b(\w+)$`,
		"debugging.md": `^file launch\.json ([a-z]+)$`,
	} {
		documented, name, count := wordsInCode(manualPage(t, page)), regexp.MustCompile(pattern), 0
		for _, line := range readRecord(t) {
			if found := name.FindStringSubmatch(strings.TrimSuffix(line, ")")); found != nil {
				count++
				assert.True(t, documented[found[1]], "%s does not name %q", page, line)
			}
		}
		assert.NotZero(t, count, page)
	}
}

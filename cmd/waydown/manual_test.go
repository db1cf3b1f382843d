package main_test

// Every sample in the README, docs and the archive's guide is run. A reader follows each page from top to bottom in an
// empty folder, with the real program:
//
//	lua, first line "-- FILE"        is written to that file, and "-- add to FILE" is added to it
//	lua, first line "-- id: ID"      is added to the mod ID.lua
//	lua with "--> RESULT"            is typed at the console, after the page's earlier ones
//	lua with test(...)               is a test of the mod frost
//	lua with define, patch, on       is added to the mod whose ids it defines, or else to frost
//	other lua                        is a script for `waydown run`
//	toml                             is mod.toml or settings.toml by its keys, or the file of a first line "# FILE"
//	go                               must be part of an example or a host that package engine's tests run
//	console                          has "$ COMMAND" lines, each with all its output; "..." stands for any text
//	console fails                    is the same, for commands that exit with status 1
//	sh, or no kind                   has a command on each line
//	text, json                       must have been printed by one of the page's commands
//
// Each mod must pass `check`, play a turn with no notice, and pass its tests. What a page takes for granted, and the tests
// of what it claims, are in testdata/manual under the page's name. Those notes are blocks of the same kinds, before and
// after a line "THE PAGE". Commands of other programs than waydown are accounted for in manual_tools_test.go.

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualsSamplesRun(t *testing.T) {
	t.Parallel()
	for _, p := range manualPages(t) {
		t.Run(path.Base(p.path), func(t *testing.T) {
			t.Parallel()
			newReader(t).followPage(p)
		})
	}
}

// notesOn gives the blocks to follow before and after a page.
func notesOn(t *testing.T, name string) (before, after []sample) {
	t.Helper()
	file := "testdata/manual/" + name
	if _, err := os.Stat(file); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	text := readText(t, file)
	first, second, found := strings.Cut(text, "\nTHE PAGE\n")
	require.True(t, found, `%s has no line "THE PAGE"`, file)
	before, _ = page{file, first}.samples(t)
	after, _ = page{file, strings.Repeat("\n", strings.Count(first, "\n")+2) + second}.samples(t)
	return before, after
}

func (r *reader) followPage(p page) {
	before, after := notesOn(r.t, path.Base(p.path))
	blocks, _ := p.samples(r.t)
	// A page may open with the command that plays a file which it shows further down.
	for _, b := range blocks {
		if name, adds := b.file(); name != "" && !adds && !strings.Contains(name, "/") && !r.has(name) {
			r.write(name, b.text)
		}
	}
	for _, part := range [][]sample{before, blocks, after} {
		for _, b := range part {
			r.follow(b)
		}
	}
	r.finish()
}

// placeholders fill in the commands that sentences and tables give in general form.
var placeholders = map[string]string{
	"FILE": "home/replays/first.replay", "FILE.lua": "script.lua", "ID.lua": "thaw.lua", "MOD": "frost", "MOD...": "frost",
	"PATH": "frost", "NAME": "fresh", "DIR": "out", "ID": "weather", "N": "1", "D": "2", "A-B": "1-2",
}

func TestTheCommandsInTheManualsSentencesRun(t *testing.T) {
	t.Parallel()
	stage := newReader(t)
	stage.followPage(page{path: "sentences.md"})
	seen, onlyAName := map[string]bool{}, regexp.MustCompile(`^\S+ [a-z]+$`)
	for _, p := range manualPages(t) {
		_, mentions := p.samples(t)
		for _, m := range mentions {
			if seen[m.text] || !waydownCommand.MatchString(m.text) {
				continue
			}
			seen[m.text] = true
			t.Run(m.text, func(t *testing.T) {
				t.Parallel()
				words := strings.Fields(strings.NewReplacer("[", "", "]", "").Replace(m.text))
				for i, word := range words {
					if value, ok := placeholders[word]; ok {
						words[i] = value
					}
				}
				if onlyAName.MatchString(m.text) {
					words = append(words, "--help")
				}
				r := newReader(t)
				require.NoError(t, os.CopyFS(r.folder, os.DirFS(stage.folder)))
				r.follow(sample{m.place, "sh", strings.Join(words, " ")})
				r.finish()
			})
		}
	}
	assert.NotEmpty(t, seen)
}

func TestEachOfTheManualsNotesHasAPage(t *testing.T) {
	names := []string{"sentences.md"}
	for _, p := range manualPages(t) {
		names = append(names, path.Base(p.path))
	}
	notes, err := filepath.Glob("testdata/manual/*")
	require.NoError(t, err)
	for _, note := range notes {
		assert.Contains(t, names, filepath.Base(note))
	}
}

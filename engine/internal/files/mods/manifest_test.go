package mods

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const fullManifest = `id = "frost"
name = "Frost \u001b[2J"
version = 1.10
description = """Cold
things."""
api = 1
depends = ["ice >= 1.2, < 2", "lib"]
optional = ["snow@^1"]
exports = ["lib.dice"]
`

func TestManifest(t *testing.T) {
	mod := frost(tree{"mod.toml": fullManifest, "lib/dice.lua": ""}).read(t)
	assert.Equal(t, Manifest{
		ID: "frost", Name: `Frost \x1b[2J`, Version: "1.10", Description: "Cold things.", API: 1,
		Depends:  []Dependency{{"ice", ">= 1.2, < 2"}, {"lib", ""}},
		Optional: []Dependency{{"snow", "^1"}},
		Exports:  []string{"lib.dice"},
	}, mod.Manifest)
	assert.True(t, mod.Needs("lib"))
	assert.True(t, mod.Needs("snow"))
	assert.False(t, mod.Needs("fire"))
}

func TestManifestNeedsOnlyAnID(t *testing.T) {
	assert.Equal(t, Manifest{ID: "a-b", Name: "a-b", Version: "0.0.0", API: 1}, frost(tree{"mod.toml": `id = "a-b"`}).read(t).Manifest)
}

func TestDependencyFormsAgree(t *testing.T) {
	for _, form := range []string{
		`depends = ["ice >= 1.2", "lib"]`,
		`depends = [" ice>=  1.2 ", "lib "]`,
		"[depends]\nice = '>= 1.2'\nlib = ''",
		`depends = { ice = ">= 1.2", lib = "" }`,
		"depends.ice = '>= 1.2'\ndepends.lib = ''",
	} {
		mod := frost(tree{"mod.toml": frostManifest + form}).read(t)
		assert.Equal(t, []Dependency{{"ice", ">= 1.2"}, {"lib", ""}}, mod.Depends, form)
	}
}

func TestManifestMistakes(t *testing.T) {
	const id = "id = 'frost'\n"
	var many strings.Builder
	for i := range maxDependencies + 1 {
		fmt.Fprintf(&many, "m%d = ''\n", i)
	}
	for _, c := range []struct{ manifest, want string }{
		{"api = 1", `frost/mod.toml:1: the mod has no id; add a line such as id = "frost"`},
		{`id = "Frost Ring"`, `:1: "Frost Ring" is not a valid mod id: use up to 64 lower-case letters (a-z), digits, _ and, inside, -, as in "frost_ring"`},
		{`id = "-a"`, "not a valid mod id"},
		{`id = ""`, `as in "my_mod"`},
		{`ID = "frost"`, `:1: unknown key "ID" (did you mean "id"?)`},
		{id + `depend = []`, `:2: unknown key "depend" (did you mean "depends"?)`},
		{id + `"\u001b[2J" = 1`, `:2: unknown key "\x1b[2J"`},
		{"[package]\n" + id, "under no [heading]"},
		{"novel = 1\napi = 2\n" + id, `:2: mod "frost" is written for api 2, but this program has api 1; update it`},
		{id + "api = true", ":2: api must be a number"},
		{id + "name = []", ":2: name must be text"},
		{id + "name.en = 'x'", ":2: name must be text"},
		{id + "name = '" + strings.Repeat("é", 101) + "'", ":2: the name is too long"},
		{id + "version = 'one'", `:2: "one" is not a version`},
		{id + `compatible_with = "1.0"`, "must be a list"},
		{id + `compatible_with = ["old"]`, `"old" is not a version`},
		{id + "version = 1.0.0", "put text in quotes"},
		{id + "id = 'ice'", ":2: not valid TOML"},
		{id + "depends = 'ice'", `:2: write depends = ["frost >= 1.2", "lib"]`},
		{id + "depends = [\n'ice',\n'lib => soon',\n]", `:4: in depends: "=> soon" is not a range`},
		{id + "optional = ['Ice']", `:2: in optional: "Ice" is not a valid mod id`},
		{id + "depends = ['frost']", ":2: mod \"frost\" depends on itself"},
		{id + "depends = ['ice']\noptional = ['ice']", `:3: "ice" is already a dependency (line 2)`},
		{id + "[depends]\nice = '1'\nexports = []", ":4: exports stands under [depends]"},
		{id + "[depends]\n" + many.String(), "too many dependencies: the limit is 64"},
		{id + "exports = 'init'", ":2: exports must be a list"},
		{id + "exports = [\n'combt']", `:3: in exports: mod "frost" has no module "combt": there is no combt.lua (did you mean "combat"?)`},
	} {
		_, err := Read(frost(tree{"mod.toml": c.manifest, "combat.lua": ""}).fs(), "frost")
		requireProblem(t, err, c.want)
	}
}

func TestProblemNamesTheMod(t *testing.T) {
	for _, files := range []tree{{"mod.toml": "oops = 1\nid = 'frost'"}, {"a.lua": "\xe9"}} {
		_, err := Read(frost(files).fs(), "somewhere")
		id, _ := requireProblem(t, err, "somewhere/")
		assert.Equal(t, "frost", id)
	}
}

func TestScriptIsNamed(t *testing.T) {
	for _, c := range []struct{ origin, text, want string }{
		{"x.lua", "-- id: frost\n", "frost"},
		{"x.lua", byteOrderMark + "--id:frost \r\nreturn", "frost"},
		{"x.lua", "#!/usr/bin/lua\n\n-- A ring.\n--- ID: \"frost\"", "frost"},
		{"x.lua", "return\n-- id: frost", "x"},
		{"x.lua", "--[[\n-- id: frost\n]]", "x"},
		{"mods/Épée Noire (2).LUA", "", "epee_noire_2"},
		{`C:\mods\ice-ring.lua`, "", "ice-ring"},
		{"mods/Frost/Init.lua", "", "frost"},
		{"init.lua", "", "init"},
	} {
		mod, err := ReadScript([]byte(c.text), c.origin)
		require.NoError(t, err)
		assert.Equal(t, c.want, mod.ID, c)
		assert.Equal(t, c.origin, mod.Entry().Name)
		assert.Equal(t, []File{mod.Entry()}, mod.Scripts())
	}
	assert.NotEqual(t, MakeID("лёд"), MakeID("огонь"))
}

const fullHeader = `-- name: Frost
-- id: frost
-- version: 1.2
-- depends: ice >= 1.2, < 2, lib
-- depends: ["wind"]
-- optional: snow
`

func TestScriptHeader(t *testing.T) {
	mod, err := ReadScript([]byte(fullHeader), "x.lua")
	require.NoError(t, err)
	assert.Equal(t, Manifest{
		ID: "frost", Name: "Frost", Version: "1.2", API: 1,
		Depends:  []Dependency{{"ice", ">= 1.2, < 2"}, {"lib", ""}, {"wind", ""}},
		Optional: []Dependency{{"snow", ""}},
	}, mod.Manifest)
}

func TestScriptMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"-- id: Frost":                        `x.lua:1: "Frost" is not a valid mod id`,
		"-- id: a\n-- id: b":                  "x.lua:2: id is already given on line 1",
		"-- api: 3\n-- id: a":                 `x.lua:1: mod "a" is written for api 3`,
		"\n-- depends: ice lib":               `x.lua:2: in depends: "lib" is not a range`,
		strings.Repeat(" ", maxScriptBytes+1): "x.lua: too large: the limit for a script is 512 KB",
	} {
		_, err := ReadScript([]byte(text), "x.lua")
		requireProblem(t, err, want)
	}
}

func FuzzManifest(f *testing.F) {
	f.Add(fullManifest)
	f.Add(frostManifest + "optional = { a = 1.5 }\n[depends]\nice = '>= 1'")
	f.Fuzz(func(t *testing.T, manifest string) {
		mod, err := Read(frost(tree{"mod.toml": manifest, "lib/dice.lua": ""}).fs(), "frost")
		if err != nil {
			requireProblem(t, err, "frost/mod.toml:")
			return
		}
		require.NoError(t, CheckID(mod.ID))
		shown := fmt.Sprint(mod.Manifest)
		require.Equal(t, Printable(shown), shown)
	})
}

func FuzzReadScript(f *testing.F) {
	f.Add([]byte(fullHeader), "x.lua")
	f.Add([]byte("-- description: 'a' \\ \"b\"\nreturn"), "a b/Init.lua")
	f.Fuzz(func(t *testing.T, data []byte, origin string) {
		mod, err := ReadScript(data, origin)
		if err != nil {
			requireProblem(t, err, "")
			return
		}
		require.NoError(t, CheckID(mod.ID))
		requireRoundTrip(t, mod)
	})
}

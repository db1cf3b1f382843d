package mods

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// declare makes a mod of version 1.0 from "file; header line; header line".
func declare(t require.TestingT, spec string) *Mod {
	name, header, _ := strings.Cut(spec+";version: 1.0", ";")
	mod, err := ReadScript([]byte("--"+strings.ReplaceAll(header, ";", "\n--")), name+".lua")
	require.NoError(t, err)
	return mod
}

func declareAll(t require.TestingT, specs []string) (mods []*Mod) {
	for _, spec := range specs {
		mods = append(mods, declare(t, spec))
	}
	return mods
}

func ids(mods []*Mod) string {
	var names []string
	for _, mod := range mods {
		names = append(names, mod.ID)
	}
	return strings.Join(names, " ")
}

func TestOrder(t *testing.T) {
	type list = []string
	for name, c := range map[string]struct {
		required, extra list
		order           string
		setAside        list
	}{
		"by id":              {list{"c", "a"}, list{"b"}, "base a b c", nil},
		"dependencies first": {list{"a; depends: c, base ^1", "b"}, list{"c"}, "base b c a", nil},
		"optional":           {list{"a; optional: b, gone", "b"}, nil, "base b a", nil},
		"given twice":        {list{"a", "./a", "base"}, list{"b", "b"}, "base a b", nil},
		"shadowed":           {list{"a"}, list{"x/a; depends: gone", "y/a"}, "base a", nil},
		"missing": {nil, list{"a; depends: b", "b; depends: frots >= 2", "c; optional: b >= 9", "frost"}, "base c frost", list{
			`b.lua:1: mod "b" needs "frots >= 2", which is missing (did you mean "frost"?); install or enable it`,
			`a.lua:1: mod "a" needs "b", which cannot be loaded; mend this first: b.lua:1: mod "b" needs "frots >= 2"`,
		}},
		"optional out of range": {list{"a; optional: b >= 2"}, list{"b; optional: c >= 2", "c", "d; depends: b"}, "base a c", list{
			`mod "b" works with "c" >= 2, but c.lua is version 1.0`, `mod "d" needs "b"`,
		}},
		"duplicates": {nil, list{"x/a", "y/a", "z/base"}, "base", list{
			`x/a.lua: two mods have the id "a": x/a.lua (version 1.0) and y/a.lua`, "y/a.lua: two mods", `the id "base" is taken by the game`,
		}},
		"cycle": {nil, list{"a; depends: b", "b; depends: c", "c; depends: b", "d; optional: b"}, "base d", list{
			"cycle: b -> c -> b", "cycle: c -> b -> c", `mod "a" needs "b"`,
		}},
		"cycle spares the required": {list{"a; optional: b"}, list{"b; depends: a"}, "base a", list{"cycle: b -> a -> b"}},
	} {
		t.Run(name, func(t *testing.T) {
			order, setAside, err := Order(declare(t, "base"), declareAll(t, c.required), declareAll(t, c.extra))
			require.NoError(t, err)
			assert.Equal(t, c.order, ids(order))
			require.Len(t, setAside, len(c.setAside))
			for i, want := range c.setAside {
				id, _ := requireProblem(t, setAside[i], want)
				assert.NotEmpty(t, id)
			}
		})
	}
}

func TestTroubleWithARequiredModIsAnError(t *testing.T) {
	extra := declareAll(t, []string{"broken; depends: gone", "fine"})
	for want, required := range map[string][]string{
		`a.lua:2: mod "a" needs "b", which is missing`: {"a; name: A; depends: b"},
		`works with "base" >= 2, but base.lua is`:      {"a; depends: base >= 2"},
		`works with "fine" < 1`:                        {"a; optional: fine < 1"},
		`mend this first: broken.lua:1`:                {"a; depends: broken"},
		"cycle: a -> b -> a":                           {"a; depends: b", "b; optional: a"},
		`two mods have the id "a"`:                     {"x/a", "y/a"},
		"taken by the game":                            {"x/base"},
	} {
		order, _, err := Order(declare(t, "base"), declareAll(t, required), extra)
		requireProblem(t, err, want)
		assert.Empty(t, order)
	}
	_, _, err := Order(declare(t, "puzzle; depends: base"), nil, nil)
	requireProblem(t, err, `"puzzle" is loaded as the game`)
}

func TestADependencyAcceptsWhatIsCompatibleWithAVersionInItsRange(t *testing.T) {
	game := Manifest{Version: "1.2.0", CompatibleWith: []string{"1.0.0"}}
	for versions, want := range map[string]bool{"1.0": true, "= 1.0.0": true, "< 1.1": true, ">= 1.2": true, "~1.1": false, ">= 2": false} {
		assert.Equal(t, want, game.satisfies(Dependency{Range: versions}), versions)
	}
}

func TestRanges(t *testing.T) {
	for _, c := range []struct {
		versions, version string
		want              bool
	}{
		{">= 1.2", "1.10", true}, {">= 1.2", "1.1.9", false}, {">= 1.2", "2.0.0-beta", true},
		{"^1.2", "2.0.0", false}, {"1.2", "1.2.7", true}, {"*", "0.0.0", true},
	} {
		assert.Equal(t, c.want, Dependency{Range: c.versions}.accepts(c.version), c)
	}
}

func TestOrderIsSoundAndIgnoresInputOrder(t *testing.T) {
	id := rapid.SampledFrom(strings.Fields("a b c d e f g h"))
	rapid.Check(t, func(t *rapid.T) {
		var required, extra []*Mod
		for i := range rapid.IntRange(0, 8).Draw(t, "count") {
			name := id.Draw(t, "id")
			spec := fmt.Sprintf("%d/%s", i, name)
			for _, other := range rapid.SliceOfNDistinct(id, 0, 2, rapid.ID).Draw(t, "dependencies") {
				if other != name {
					spec += fmt.Sprintf(rapid.SampledFrom([]string{"; depends: %s", "; optional: %s", "; optional: %s >= 2"}).Draw(t, "form"), other)
				}
			}
			if rapid.IntRange(0, 4).Draw(t, "required") == 4 {
				required = append(required, declare(t, spec))
			} else {
				extra = append(extra, declare(t, spec))
			}
		}
		game := declare(t, "base")
		order, setAside, err := Order(game, required, extra)

		order2, setAside2, err2 := Order(game, rapid.Permutation(required).Draw(t, "required"), rapid.Permutation(extra).Draw(t, "extra"))
		require.Equal(t, []any{order, setAside, err}, []any{order2, setAside2, err2})
		if err != nil {
			return
		}

		place := func(mods []*Mod, id string) int {
			return slices.IndexFunc(mods, func(m *Mod) bool { return m.ID == id })
		}
		for i, mod := range order {
			for _, dependency := range allDependencies(mod) {
				if at := place(order, dependency.ID); at >= 0 {
					require.Less(t, at, i)
					require.True(t, dependency.accepts(order[at].Version))
				} else {
					require.Contains(t, mod.Optional, dependency)
				}
			}
		}
		unshadowed := slices.DeleteFunc(slices.Clone(extra), func(m *Mod) bool { return place(required, m.ID) >= 0 })
		require.Subset(t, order, required)
		require.Len(t, order, 1+len(required)+len(unshadowed)-len(setAside))

		survivors, _, err := Order(game, order[1:], nil)
		require.NoError(t, err)
		require.Equal(t, order, survivors, "a mod that is set aside must not affect the order")
	})
}

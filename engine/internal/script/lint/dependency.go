package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// foreignName is a name that another mod may have defined.
type foreignName struct {
	diag.Position
	name string
}

func (w *walker) noteBorrowed(at ast.PositionHolder, name string) {
	if strings.ContainsAny(name, ":_") {
		w.borrowed = append(w.borrowed, foreignName{w.place(at), name})
	}
}

// undeclaredMods names, at its first use, each loaded mod that this one uses and does not depend on.
func undeclaredMods(mod *mods.Mod, context Context, borrowed []foreignName) (findings []Finding) {
	owners := strangersNames(mod, context)
	for _, d := range context.Declarations {
		if d.Place.Mod == mod.ID {
			for _, name := range appendTexts([]string{d.ID}, d.Spec) {
				borrowed = append(borrowed, foreignName{d.Place, name})
			}
		}
	}
	named := map[string]bool{}
	for _, use := range borrowed {
		if owner := owners[use.name]; owner != "" && !named[owner] {
			named[owner] = true
			findings = append(findings, Finding{Position: use.Position, Message: fmt.Sprintf(
				"%q belongs to the mod %q; %s", use.name, owner, dependencyAdvice(mod, owner))})
		}
	}
	return findings
}

// strangersNames gives the owner of each id, key and field that a mod cannot count on being there.
func strangersNames(mod *mods.Mod, context Context) map[string]string {
	certain := []*mods.Mod{mod, context.Mods[0]}
	for i := 0; i < len(certain); i++ {
		for _, other := range context.Mods {
			required := slices.ContainsFunc(certain[i].Depends, func(d mods.Dependency) bool { return d.ID == other.ID })
			if (required || mod.Needs(other.ID)) && !slices.Contains(certain, other) {
				certain = append(certain, other)
			}
		}
	}
	owners := map[string]string{}
	var available []string
	for _, d := range context.Declarations {
		owner := d.Place.Mod
		names := data.Field[*data.Table](d.Spec, "fields").Names()
		if d.Verb == catalog.Define {
			names = append(names, d.ID, owner+":")
		}
		if slices.ContainsFunc(certain, func(m *mods.Mod) bool { return m.ID == owner }) {
			available = append(available, names...)
			continue
		}
		for _, name := range names {
			if owners[name] == "" && catalog.Carries(name, owner) {
				owners[name] = owner
			}
		}
	}
	for _, name := range available {
		delete(owners, name)
	}
	return owners
}

func appendTexts(texts []string, value any) []string {
	switch value := value.(type) {
	case string:
		return append(texts, value)
	case *data.Table:
		for _, entry := range value.Entries() {
			texts = appendTexts(appendTexts(texts, entry.Key), entry.Value)
		}
	}
	return texts
}

func dependencyAdvice(mod *mods.Mod, other string) string {
	if _, inFolder := mod.Asset("mod.toml"); inFolder {
		return fmt.Sprintf("add %q to `depends` in mod.toml, or to `optional` if this mod asks game.has_mod first", other)
	}
	return fmt.Sprintf("add `-- depends: %s` at the top of this file, or `-- optional: %[1]s` if it asks game.has_mod first", other)
}

var unknownID = regexp.MustCompile(`unknown \w+ "([a-z0-9_-]+):[^"]*"(; declare it with \S+)?$`)

// NameMissingMod adds advice to a finding about an unknown id whose prefix is that of no mod at hand.
func NameMissingMod(message string, mod *mods.Mod, atHand []*mods.Mod) string {
	match := unknownID.FindStringSubmatch(message)
	if match == nil || mod.Needs(match[1]) || slices.ContainsFunc(atHand, func(m *mods.Mod) bool { return m.ID == match[1] }) {
		return message
	}
	return fmt.Sprintf("%s; if it belongs to the mod %q, %s", strings.TrimSuffix(message, match[2]), match[1], dependencyAdvice(mod, match[1]))
}

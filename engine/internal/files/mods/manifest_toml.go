package mods

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"github.com/pelletier/go-toml/v2"

	"github.com/waydown-game/waydown/engine/internal/files/mods/tomlfile"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// maxModuleRoots bounds the search for one module.
const maxModuleRoots = 8

const maxEarlierVersions = 100

// ManifestKeys are all that mod.toml may have.
var ManifestKeys = []string{"id", "name", "version", "description", "api", "depends", "optional", "exports", "module_roots", "module_prefix", "compatible_with"}

// parseManifest reads mod.toml. exampleID is offered when the id is missing.
func parseManifest(name string, data []byte, exampleID string) (*draft, error) {
	text, err := DecodeText(name, data)
	if err != nil {
		return nil, err
	}
	entries, mistake := tomlfile.Parse(text)
	if mistake != nil {
		return nil, problemf(name, mistake.Line, "%s", mistake.Message)
	}

	// Errors name the mod, and a newer api explains any keys that are unknown.
	urgency := map[string]int{"id": -2, "api": -1}
	slices.SortStableFunc(entries, func(a, b tomlfile.Entry) int { return cmp.Compare(urgency[a.Key[0]], urgency[b.Key[0]]) })

	d := newDraft(name)
	for _, entry := range entries {
		if d.ID == "" && entry.Key[0] == "api" {
			continue
		}
		if err := d.take(entry); err != nil {
			return nil, err
		}
	}
	if d.ID == "" {
		return nil, d.problemf(1, "the mod has no id; add a line such as id = %q", exampleID)
	}
	return d, nil
}

func (d *draft) take(entry tomlfile.Entry) error {
	key := entry.Key[0]
	switch {
	case !slices.Contains(ManifestKeys, key):
		return d.unknownKey(entry)
	case key == "depends" || key == "optional":
		return d.takeDependencies(entry)
	case key == "module_roots":
		return d.takeModuleRoots(entry)
	case key == "compatible_with":
		return d.takeEarlierVersions(entry)
	case key == "exports":
		items, ok := entry.Strings()
		if !ok || len(entry.Key) > 1 {
			return d.problemf(entry.Line, `exports must be a list of module names, as in exports = ["combat", "lib.dice"]`)
		}
		for _, item := range items {
			d.Exports = append(d.Exports, item.Text)
			d.source.exportLines = append(d.source.exportLines, item.Line)
		}
		return nil
	}
	value, ok := scalarText(entry)
	switch {
	case ok && len(entry.Key) == 1:
		return d.set(key, value, entry.Line)
	case key == "api":
		return d.problemf(entry.Line, "api must be a number, as in api = %d", API)
	}
	return d.problemf(entry.Line, `%s must be text in quotes, as in %s = "..."`, key, key)
}

func (d *draft) unknownKey(entry tomlfile.Entry) error {
	key := entry.Key[0]
	hint := suggest.Hint(key, ManifestKeys)
	if hint == "" && entry.IsTable() {
		hint = " (the mod's own keys go at the top, under no [heading])"
	}
	return d.problemf(entry.Line, "unknown key %s%s; mod.toml takes %s", quote(key), hint, strings.Join(ManifestKeys, ", "))
}

func (d *draft) takeModuleRoots(entry tomlfile.Entry) error {
	items, ok := entry.Strings()
	if !ok || len(entry.Key) > 1 || len(items) > maxModuleRoots {
		return d.problemf(entry.Line, `module_roots must be a list of up to %d folders, as in module_roots = ["rules"]`, maxModuleRoots)
	}
	for _, item := range items {
		d.ModuleRoots = append(d.ModuleRoots, Printable(path.Clean(withSlashes(item.Text))))
	}
	d.source.rootsLine = entry.Line
	return nil
}

func (d *draft) takeEarlierVersions(entry tomlfile.Entry) error {
	items, ok := entry.Strings()
	if !ok || len(entry.Key) > 1 || len(items) > maxEarlierVersions {
		return d.problemf(entry.Line, `compatible_with must be a list of up to %d versions, as in compatible_with = ["1.0.0"]`, maxEarlierVersions)
	}
	for _, item := range items {
		if _, err := semver.NewVersion(item.Text); err != nil {
			return d.problemf(item.Line, `in compatible_with: %s is not a version; write up to three numbers, as in "1.2.0"`, quote(item.Text))
		}
		d.CompatibleWith = append(d.CompatibleWith, item.Text)
	}
	return nil
}

func (d *draft) takeDependencies(entry tomlfile.Entry) error {
	key := entry.Key[0]
	if len(entry.Key) == 1 && entry.IsTable() {
		return nil
	}
	if items, ok := entry.Strings(); ok && len(entry.Key) == 1 {
		for _, item := range items {
			if err := d.depend(key, splitDependency(item.Text), item.Line); err != nil {
				return err
			}
		}
		return nil
	}
	if len(entry.Key) == 2 {
		id := entry.Key[1]
		if slices.Contains(ManifestKeys, id) {
			return d.problemf(entry.Line, "%s stands under [%s], where it would name a mod; move it above that heading", id, key)
		}
		if versions, ok := scalarText(entry); ok {
			return d.depend(key, Dependency{ID: id, Range: versions}, entry.Line)
		}
	}
	return d.problemf(entry.Line, `write %s = ["frost >= 1.2", "lib"], or a [%s] table of lines such as frost = ">= 1.2"`, key, key)
}

// scalarText lets a number stand for its text, as in version = 1.10.
func scalarText(entry tomlfile.Entry) (string, bool) {
	if text, ok := entry.Value.(string); ok {
		return text, true
	}
	return entry.Literal, entry.Literal != ""
}

// formatManifest writes the mod.toml of a mod that has none.
func formatManifest(m Manifest) ([]byte, error) {
	spell := func(dependencies []Dependency) (texts []string) {
		for _, dependency := range dependencies {
			texts = append(texts, dependency.String())
		}
		return texts
	}
	return toml.Marshal(struct {
		ID          string   `toml:"id"`
		Name        string   `toml:"name"`
		Version     string   `toml:"version"`
		Description string   `toml:"description,omitempty"`
		API         int      `toml:"api"`
		Depends     []string `toml:"depends,omitempty"`
		Optional    []string `toml:"optional,omitempty"`
	}{m.ID, m.Name, m.Version, m.Description, m.API, spell(m.Depends), spell(m.Optional)})
}

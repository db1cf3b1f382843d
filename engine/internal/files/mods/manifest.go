package mods

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/Masterminds/semver/v3"
)

// API is the version of the Lua API that this engine offers.
const API = 1

const defaultVersion = "0.0.0"

// Manifest is what a mod says about itself. Its text is safe to print.
type Manifest struct {
	ID, Name, Version, Description string
	API                            int
	Depends, Optional              []Dependency
	Exports                        []string // module names, such as "lib.dice"
	// ModuleRoots are folders in which a module is looked for after the top of the mod.
	ModuleRoots []string `cbor:",omitempty"`
	// ModulePrefix is a second name for a game before the colon of a require. It survives a fork's change of id.
	ModulePrefix string `cbor:",omitempty"`
	// CompatibleWith are earlier versions. A dependency that accepts one of them accepts this version too.
	CompatibleWith []string `cbor:",omitempty"`
}

// Dependency names another mod and the versions of it that will do.
type Dependency struct {
	ID    string
	Range string // such as ">= 1.2"; empty for any version
}

// String returns the dependency as mod.toml spells it.
func (d Dependency) String() string { return strings.TrimSpace(d.ID + " " + d.Range) }

func (d Dependency) accepts(version string) bool {
	if d.Range == "" {
		return true
	}
	wanted, rangeErr := semver.NewConstraint(d.Range)
	have, versionErr := semver.NewVersion(version)
	if rangeErr != nil || versionErr != nil {
		return false
	}
	// Someone who installs 2.0.0-beta expects it to satisfy ">= 1.2".
	wanted.IncludePrerelease = true
	return wanted.Check(have)
}

func (m *Manifest) satisfies(d Dependency) bool {
	return d.accepts(m.Version) || slices.ContainsFunc(m.CompatibleWith, d.accepts)
}

func (m *Manifest) declares(id string) bool {
	named := func(d Dependency) bool { return d.ID == id }
	return slices.ContainsFunc(m.Depends, named) || slices.ContainsFunc(m.Optional, named)
}

// manifestSource remembers where things were declared, for later errors.
type manifestSource struct {
	file            string
	idLine          int
	rootsLine       int
	dependencyLines map[string]int
	exportLines     []int
}

// draft collects a manifest from mod.toml or from a script's first comments.
type draft struct {
	Manifest
	source manifestSource
}

func newDraft(file string) *draft {
	return &draft{
		Manifest: Manifest{Version: defaultVersion, API: API},
		source:   manifestSource{file: file, dependencyLines: map[string]int{}},
	}
}

func (d *draft) problemf(line int, format string, args ...any) error {
	return problemf(d.source.file, line, format, args...).in(d.ID)
}

// set takes the value of one of the keys that are not lists.
func (d *draft) set(key, value string, line int) (err error) {
	switch key {
	case "id":
		if err := CheckID(value); err != nil {
			return d.problemf(line, "%v", err)
		}
		d.ID, d.source.idLine = value, line
	case "api":
		if number, err := strconv.ParseFloat(value, 64); err != nil || number != API {
			return d.problemf(line, "mod %q is written for api %s, but this program has api %d; update it, or get a version of the mod for api = %d",
				d.ID, shorten(value), API, API)
		}
	case "version":
		d.Version = strings.TrimSpace(value)
		if _, err := semver.NewVersion(d.Version); err != nil {
			return d.problemf(line, `%s is not a version; write up to three numbers, as in "1.2.0"`, quote(value))
		}
	case "module_prefix":
		if err := CheckID(value); err != nil {
			return d.problemf(line, "in module_prefix: %v", err)
		}
		d.ModulePrefix = value
	case "name":
		d.Name, err = d.prose(key, value, line, maxNameLength)
	case "description":
		d.Description, err = d.prose(key, value, line, maxAboutLength)
	}
	return err
}

// prose makes one printable line of value.
func (d *draft) prose(key, value string, line, limit int) (string, error) {
	value = Printable(singleSpaced(value))
	if utf8.RuneCountInString(value) > limit {
		return "", d.problemf(line, "the %s is too long: the limit is %d characters", key, limit)
	}
	return value, nil
}

// splitDependency reads "frost >= 1.2", "frost>=1.2", "frost@1.2" or "frost".
func splitDependency(text string) Dependency {
	text = strings.TrimSpace(text)
	end := strings.IndexFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("<>=!~^*@", r) })
	if end < 0 {
		return Dependency{ID: text}
	}
	return Dependency{ID: text[:end], Range: strings.TrimPrefix(text[end:], "@")}
}

// depend adds to the list that key names: "depends" or "optional".
func (d *draft) depend(key string, dependency Dependency, line int) error {
	dependency.Range = singleSpaced(strings.ReplaceAll(dependency.Range, "==", "="))
	if err := CheckID(dependency.ID); err != nil {
		return d.problemf(line, "in %s: %v", key, err)
	}
	if dependency.Range != "" {
		if _, err := semver.NewConstraint(dependency.Range); err != nil {
			return d.problemf(line, `in %s: %s is not a range of versions of %q; write one such as ">= 1.2", "^1.2" or ">= 1.2, < 2", and list each mod separately`,
				key, quote(dependency.Range), dependency.ID)
		}
	}
	switch {
	case dependency.ID == d.ID:
		return d.problemf(line, "mod %q depends on itself; take it out of %s", d.ID, key)
	case d.declares(dependency.ID):
		return d.problemf(line, "%q is already a dependency (line %d); list it once", dependency.ID, d.source.dependencyLines[dependency.ID])
	case len(d.source.dependencyLines) == maxDependencies:
		return d.problemf(line, "too many dependencies: the limit is %d", maxDependencies)
	}
	d.source.dependencyLines[dependency.ID] = line
	if key == "optional" {
		d.Optional = append(d.Optional, dependency)
	} else {
		d.Depends = append(d.Depends, dependency)
	}
	return nil
}

// finish joins the manifest to the mod's files.
func (d *draft) finish(origin string, files map[string]content) (*Mod, error) {
	if d.Name == "" {
		d.Name = d.ID
	}
	mod := &Mod{Manifest: d.Manifest, Origin: origin, source: d.source, files: files, exported: map[string]bool{}}
	mod.Library = ownLibrary(origin, files)
	for _, root := range d.ModuleRoots {
		if !slices.ContainsFunc(mod.Scripts(), func(file File) bool { return strings.HasPrefix(fold(file.Path), fold(root)+"/") }) {
			return nil, d.problemf(d.source.rootsLine, "in module_roots: the mod has no folder %s with scripts in it", quote(root))
		}
	}
	for i, export := range d.Exports {
		file, err := mod.Module(export)
		if err != nil {
			return nil, d.problemf(d.source.exportLines[i], "in exports: %v", err)
		}
		mod.exported[file.Path] = true
	}
	return mod, nil
}

func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }

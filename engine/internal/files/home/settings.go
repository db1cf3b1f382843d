package home

import (
	"cmp"
	"errors"
	"io/fs"
	"math"
	"os"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/mods/tomlfile"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

const (
	disabledKey      = "disabled"
	settingsKey      = "settings"
	optionsKey       = "options"
	keysKey          = "keys"
	maxSettingsBytes = 256 << 10
)

// Settings is what the player wrote in the settings file, in the order written.
type Settings struct {
	Disabled []string // ids of installed mods that are not to be loaded
	Values   []Value
	Options  Options
	Bindings []Binding
}

// Value is the player's choice for a setting that a mod or the game declares.
type Value struct {
	ID    string // such as "frost:chill"; the game's own have no colon
	Value any    // bool, float64 or string
	diag.Position
	// Shared is set if it may be meant for another game.
	Shared bool
}

// Settings reads the settings file. A missing file is empty, and a mistake in
// it is a *mods.Problem. What stands on its other lines still counts, unless
// the file is not TOML at all.
func (f Folder) Settings() (Settings, error) { return f.settingsOver(DefaultOptions()) }

// settingsOver takes from options what the file does not set.
func (f Folder) settingsOver(options Options) (Settings, error) {
	_, text, err := f.readSettings()
	if err != nil {
		return Settings{Options: options}, err
	}
	return parseSettingsOver(options, f.SettingsPath(), text)
}

// readSettings returns the file as saved and as decoded.
func (f Folder) readSettings() (saved []byte, text string, err error) {
	path := f.SettingsPath()
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(path + ".txt"); err == nil {
			return nil, "", mods.Problemf(path+".txt", 0, `rename this file to settings.toml; an editor added ".txt", which Windows hides unless told to show file name extensions`)
		}
		return nil, "", nil
	}
	saved, err = mods.ReadFile(path, "the settings file", maxSettingsBytes)
	if err != nil {
		return nil, "", err
	}
	text, err = mods.DecodeText(path, saved)
	return saved, text, err
}

// disabledDespiteMistakes keeps a slip further down the file from switching
// every disabled mod back on.
func (f Folder) disabledDespiteMistakes() []string {
	_, text, _ := f.readSettings()
	entries, mistake := tomlfile.Parse(text)
	if mistake != nil && mistake.Line > 0 {
		entries, _ = tomlfile.Parse(strings.Join(strings.Split(text, "\n")[:mistake.Line-1], "\n"))
	}
	var ids []string
	if list, ok := findDisabled(entries); ok {
		items, _ := list.Strings()
		for _, item := range items {
			ids = append(ids, item.Text)
		}
	}
	return ids
}

func findDisabled(entries []tomlfile.Entry) (tomlfile.Entry, bool) {
	for _, entry := range entries {
		if len(entry.Key) == 1 && strings.EqualFold(entry.Key[0], disabledKey) {
			return entry, true
		}
	}
	return tomlfile.Entry{}, false
}

func parseSettings(path, text string) (Settings, error) {
	return parseSettingsOver(DefaultOptions(), path, text)
}

func parseSettingsOver(options Options, path, text string) (settings Settings, first error) {
	p := settingsParser{Settings: Settings{Options: options}, path: path, lines: map[string]int{}}
	entries, mistake := tomlfile.Parse(text)
	if mistake != nil {
		return p.Settings, mods.Problemf(path, mistake.Line, "%s", mistake.Message)
	}
	for _, entry := range entries {
		first = cmp.Or(first, p.take(entry))
	}
	return p.Settings, first
}

func (p *settingsParser) take(entry tomlfile.Entry) error {
	heading := strings.ToLower(entry.Key[0])
	// A line that is added at the end of the file falls under whichever heading is last.
	if _, isList := entry.Value.([]any); isList && len(entry.Key) > 1 && strings.EqualFold(entry.Key[len(entry.Key)-1], disabledKey) {
		return mods.Problemf(p.path, entry.Line, "the disabled list must come before [%.100s]; move it to the top of the file", mods.Printable(heading))
	}
	switch heading {
	case disabledKey:
		return p.takeDisabled(entry)
	case settingsKey:
		return p.takeValue(entry)
	case optionsKey:
		return p.takeOption(entry)
	case keysKey:
		return p.takeBinding(entry)
	}
	return mods.Problemf(p.path, entry.Line, "unknown key %.100q%s; this file takes a disabled list, [options], [keys], and mods' settings under the heading [settings]",
		entry.Key[0], suggest.Hint(entry.Key[0], []string{disabledKey, settingsKey, optionsKey, keysKey}))
}

type settingsParser struct {
	Settings
	path  string
	lines map[string]int // by what was set
}

func (p *settingsParser) takeDisabled(entry tomlfile.Entry) error {
	items, ok := entry.Strings()
	if !ok || len(entry.Key) > 1 {
		return mods.Problemf(p.path, entry.Line, `disabled must be a list of mod ids, as in disabled = ["frost"]`)
	}
	for _, item := range items {
		if err := mods.CheckID(item.Text); err != nil {
			return mods.Problemf(p.path, item.Line, "in disabled: %v", err)
		}
		p.Disabled = append(p.Disabled, item.Text)
	}
	return nil
}

func (p *settingsParser) takeValue(entry tomlfile.Entry) error {
	if entry.IsTable() {
		return nil
	}
	parts := entry.Key[1:]
	if len(parts) == 0 {
		return mods.Problemf(p.path, entry.Line, `write the heading [settings], and under it lines such as "frost:chill" = 3`)
	}
	id := settingID(parts)
	value, ok := plainValue(entry.Value)
	if !ok {
		return mods.Problemf(p.path, entry.Line, "setting %.100q must be true, false, a finite number or text in quotes", id)
	}
	if err := p.once("setting", id, entry.Line); err != nil {
		return err
	}
	p.Values = append(p.Values, Value{ID: id, Value: value, Position: diag.Position{File: mods.Printable(p.path), Line: entry.Line}})
	return nil
}

// once catches the repeats that TOML allows, because they are spelled differently.
func (p *settingsParser) once(kind, name string, line int) error {
	if first := p.lines[kind+" "+name]; first != 0 {
		return mods.Problemf(p.path, line, "%s %.100q is already set on line %d; keep only one", kind, name, first)
	}
	p.lines[kind+" "+name] = line
	return nil
}

// settingID gives "frost:chill" for that key, for frost.chill and for the
// quoted "frost.chill".
func settingID(parts []string) string {
	id := mods.Printable(strings.Join(parts, "."))
	if strings.Contains(id, ":") {
		return id
	}
	return strings.Replace(id, ".", ":", 1)
}

func plainValue(value any) (any, bool) {
	switch value := value.(type) {
	case bool, string:
		return value, true
	case int64:
		return float64(value), true
	case float64:
		return value, !math.IsNaN(value) && !math.IsInf(value, 0)
	}
	return nil, false
}

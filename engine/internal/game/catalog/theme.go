package catalog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/words"
)

// Theme is how a game wants the interface to look and read. Nothing in it reaches the rules.
type Theme struct {
	// Colors has one for each of ColorRoles.
	Colors []RGB
	// Frame has the corners of a box, row by row, and then its horizontal and its vertical line.
	Frame []string
	// Font is the id of the window's main font, or empty for the built-in one.
	Font string
	// Minimap is false to leave that out. The panel is on the left unless PanelRight is set.
	Minimap, PanelRight bool
	// Menu has the entries of the title screen, of which those with nothing to show are left out.
	Menu                  []string
	Introduction, Credits string
	// Keys has the keys of those of InterfaceCommands that the game has changed.
	Keys  map[string][]string
	Words words.Table
	// Pad has the ids of commands by a gamepad's buttons.
	Pad map[string]string
	// Buttons is nil if the game leaves them to the interface. TapWarning may be nil.
	Buttons    []Button
	TapWarning *Func
}

// ColorRole is one use of colour in the interface.
type ColorRole struct {
	Name    string
	Default RGB
	Doc     string
}

// ColorRoles lists the colours that a game can set.
var ColorRoles = []ColorRole{
	{"panel", 0x0e1018, "behind the panel, the messages and the title menu"},
	{"popup", 0x151928, "behind menus and cards"},
	{"selection", 0x2e3858, "behind the chosen row"},
	{"prompt", 0x3a3016, "behind a question over the map"},
	{"notice", 0x4a1c1c, "behind a notice"},
	{"border", 0x46507a, "frames"},
	{"bright", 0xf4f0e6, "names, values and new messages"},
	{"text", 0xc6c8d2, "paragraphs"},
	{"dim", 0x848aa0, "labels and remarks"},
	{"faded", 0x50566c, "what old messages fade toward"},
	{"key", 0xf2c75c, "keys, the cursor, routes and the game's name"},
	{"heading", 0x8fb0e8, "headings"},
	{"refusal", 0xd8c8a0, "refusals, and why a routine stopped"},
	{"alarm", 0xff8a7a, "errors"},
	{"advice", 0x8fd6c8, "hints"},
	{"blocked", 0xe04040, "a blocked line of flight, a wound's flash and threats on the minimap"},
	{"gauge", 0x9c3a34, "the bar of a threat in sight"},
	{"gauge_calm", 0x2f7560, "the bar of anything else in sight"},
	{"bar", 0x5078c8, "a panel's bar that has no colour of its own"},
	{"minimap_unseen", 0x06070b, "the minimap's background"},
	{"minimap_wall", 0x262b42, "walls on the minimap"},
	{"minimap_ground", 0x66709a, "remembered ground on the minimap"},
	{"minimap_lit", 0xc8ac70, "ground in sight on the minimap"},
}

// InterfaceCommands lists the ids of the interface's own commands, as the settings file has them.
var InterfaceCommands = func() []string {
	ids := strings.Fields("inventory look actions messages notices help options mute quit zoom_in zoom_out full_screen")
	for _, direction := range grid.Directions() {
		ids = append(ids, direction.String(), "run_"+direction.String())
	}
	return ids
}()

const defaultFrame = "┌┐└┘─│"

var defaultMenu = strings.Fields("continue new choices seed runs introduction mods scores options credits quit")

// themeKeys are the keys of define.game that make a Theme.
func themeKeys() []Member {
	var colors []Member
	for _, role := range ColorRoles {
		colors = append(colors, optional(role.Name, color, fmt.Sprintf("Default %q: %s.", role.Default, role.Doc)))
	}
	return []Member{
		optional("colors", record(colors...), "The interface's colours."),
		optional("frame", text, "Six characters for boxes: the four corners, row by row, and the two lines. Default `"+defaultFrame+"`."),
		padKey(),
		optional("font", idOf(Fonts), "The window's main font. Default: the built-in one."),
		optional("minimap", &Shape{Form: Boolean}, "False leaves the minimap out."),
		optional("panel_side", oneOf("left", "right"), "Where the panel is. Default left."),
		optional("menu", listOf(oneOf(append(slices.Clip(defaultMenu), "settings", "daily")...)), "The title screen's entries, in order. It must have `new`. `settings` is `mods` without the mods. `daily` is a game from the seed of the day."),
		optional("introduction", text, "Shown as a run is begun from the title screen, and from its menu."),
		optional("icon", idOf(Sprites), "The icon of the window, and of the exported game. An export that has none shows the hero."),
		optional("credits", text, "Shown from the title screen's menu."),
		optional("keys", mapOf("", listOf(text)), "Rebinds the interface's own commands. They have the same names as in the settings file."),
		buttonsKey(),
		optional("tap_warning", callback("fun(view: View, cell: Cell): string?"), "Called for a tap that would move the hero to a cell. "+
			"Return a warning to require a second tap."),
		optional("words", mapOf("", text), "Replaces the interface's text, by id."),
	}
}

func (b *builder) compileTheme(d *Definition) *Theme {
	problem := func(key, format string, args ...any) {
		b.problem(b.placeOfKey(d, key), key, "the game: "+format, args...)
	}
	t := &Theme{
		Frame:   strings.Split(phrase.Line(data.FieldOr(d.Spec, "frame", defaultFrame)), ""),
		Minimap: data.FieldOr(d.Spec, "minimap", true), PanelRight: d.Spec.Get("panel_side") == "right",
		Font:         data.Field[string](d.Spec, "font"),
		Menu:         defaultMenu,
		Introduction: phrase.Printable(data.Field[string](d.Spec, "introduction")), Credits: phrase.Printable(data.Field[string](d.Spec, "credits")),
		Keys: map[string][]string{}, Words: words.Table{},
		Buttons: b.compileButtons(d), TapWarning: data.Field[*Func](d.Spec, "tap_warning"),
	}
	t.Pad = b.compilePad(d)
	for _, role := range ColorRoles {
		t.Colors = append(t.Colors, colorOr(data.Field[*data.Table](d.Spec, "colors"), role.Name, role.Default))
	}
	if len(t.Frame) != 6 || slices.ContainsFunc(t.Frame, func(part string) bool { return uniseg.StringWidth(part) != 1 }) {
		problem("frame", "frame must be six characters that are one column wide each, such as %q", defaultFrame)
	}
	if menu := data.Field[*data.Table](d.Spec, "menu"); menu != nil {
		t.Menu = data.Values[string](menu)
	}
	if !slices.Contains(t.Menu, "new") {
		problem("menu", `menu must have "new", or nobody could start`)
	}
	for id, keys := range data.Field[*data.Table](d.Spec, "keys").Named() {
		if err := t.bind(id, data.Values[string](keys.(*data.Table))); err != nil {
			problem("keys", "keys: %v", err)
		}
	}
	for id, text := range data.Field[*data.Table](d.Spec, "words").Named() {
		if err := words.Check(id, data.Text(text)); err != nil {
			problem("words", "words: %v", err)
		}
		t.Words[id] = phrase.Line(data.Text(text))
	}
	return t
}

// placeOfKey returns the last declaration that gave a definition a key, so that a mod is blamed for its own patch.
func (b *builder) placeOfKey(d *Definition, key string) diag.Position {
	for _, layer := range slices.Backward(b.layers[d]) {
		if layer.spec.Get(key) != nil {
			return layer.Place
		}
	}
	return d.Place
}

// movingKey matches the keys that only the interface's commands can have.
var movingKey = regexp.MustCompile(`^((shift\+)?(up|down|left|right|home|end|pageup|pagedown)|shift\+[1-9])$`)

func (t *Theme) bind(id string, keys []string) error {
	if !slices.Contains(InterfaceCommands, id) {
		return suggest.Unknown("command", id, InterfaceCommands)
	}
	for _, key := range keys {
		if key == "escape" || !keystroke.MatchString(key) && !movingKey.MatchString(key) {
			return fmt.Errorf(`%s cannot have %s; write one character, or a key such as "tab", "f3" or "shift+up"`, id, data.Describe(key))
		}
		for other, taken := range t.Keys {
			if slices.Contains(taken, key) {
				return fmt.Errorf("the key %q is given to both %s and %s", key, other, id)
			}
		}
	}
	t.Keys[id] = keys
	return nil
}

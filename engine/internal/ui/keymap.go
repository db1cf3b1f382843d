package ui

import (
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/catalog"
)

// Key is the character that was typed, one of the names below, "f1" to "f12", or "ctrl+a" to "ctrl+z".
// The keys of the number pad are their digits, whatever NumLock says.
type Key string

// The keys that type no character of their own, and the space bar.
const (
	Up        Key = "up"
	Down      Key = "down"
	Left      Key = "left"
	Right     Key = "right"
	Home      Key = "home"
	End       Key = "end"
	PageUp    Key = "pageup"
	PageDown  Key = "pagedown"
	Escape    Key = "escape"
	Enter     Key = "enter"
	Space     Key = "space"
	Tab       Key = "tab"
	Backspace Key = "backspace"
	Delete    Key = "delete"
	Insert    Key = "insert"
)

const (
	// padCenter, the middle of the number pad, does whatever centerKey does.
	padCenter Key = "5"
	centerKey Key = "."
	// actionsKey opens the menu of actions even where a script has taken Enter.
	actionsKey Key = "0"
)

// Typed returns the key for a character.
func Typed(character rune) Key {
	if character == ' ' {
		return Space
	}
	return Key(character)
}

// label is the key as the player reads it.
func (k Key) label() string {
	if k == Escape {
		return "Esc"
	}
	if len(k) > 1 && k[0] >= 'a' && k[0] <= 'z' {
		return strings.ToUpper(string(k[:1])) + string(k[1:])
	}
	return string(k)
}

var directionKeys = map[Key]grid.Direction{
	Home: grid.NorthWest, Up: grid.North, PageUp: grid.NorthEast, Left: grid.West,
	Right: grid.East, End: grid.SouthWest, Down: grid.South, PageDown: grid.SouthEast,

	"7": grid.NorthWest, "8": grid.North, "9": grid.NorthEast, "4": grid.West,
	"6": grid.East, "1": grid.SouthWest, "2": grid.South, "3": grid.SouthEast,

	"y": grid.NorthWest, "k": grid.North, "u": grid.NorthEast, "h": grid.West,
	"l": grid.East, "b": grid.SouthWest, "j": grid.South, "n": grid.SouthEast,
}

// A shortcut is a key of the interface's own that opens a screen.
type shortcut struct {
	key        Key
	name, help string
	// anytime is set if it also works while a question waits and once the run is over.
	anytime bool
	open    func(*UI)
}

func shortcuts() []shortcut {
	return []shortcut{
		{"i", "inventory", "See what you carry", false, (*UI).showInventory},
		{"x", "look", "Look around", false, (*UI).look},
		{actionsKey, "actions", "Open the menu of all actions", false, (*UI).showActions},
		{"M", "messages", "Read earlier messages", true, (*UI).showHistory},
		{"!", "notices", "Read notices about scripts", true, (*UI).showNotices},
		{"?", "help", "Show the keys", true, (*UI).showHelp},
		{"Q", "quit", "Quit", true, (*UI).confirmQuit},
	}
}

func shortcutFor(key Key) (shortcut, bool) {
	for _, s := range shortcuts() {
		if s.key == key {
			return s, true
		}
	}
	return shortcut{}, false
}

// pressAnytime serves the modes that cannot be left, in which the player must still be able to read and to quit.
func (u *UI) pressAnytime(key Key) {
	if s, ok := shortcutFor(key); ok && s.anytime && (u.view != nil || key == "!" || key == "Q") {
		s.open(u)
	}
}

// ReservedKeys returns the interface's own keys, each with what it does. No action can be bound to one.
func ReservedKeys() map[string]string {
	reserved := map[string]string{string(Escape): "cancel", string(padCenter): "the same as " + string(centerKey)}
	for key, direction := range directionKeys {
		reserved[string(key)] = "step " + strings.ReplaceAll(direction.String(), "_", "-")
	}
	for _, s := range append(shortcuts(), liveTools()...) {
		reserved[string(s.key)] = s.name
	}
	return reserved
}

// keymap has the hero's actions in load order, and the one that each key performs.
type keymap struct {
	actions []*catalog.Action
	bound   map[Key]*catalog.Action
}

func newKeymap(actions []*catalog.Action) keymap {
	m, reserved := keymap{actions, map[Key]*catalog.Action{}}, ReservedKeys()
	for _, action := range actions {
		for _, key := range action.Keys {
			if reserved[key] == "" {
				m.bound[Key(key)] = action
			}
		}
	}
	return m
}

func (m keymap) action(key Key) *catalog.Action {
	if key == padCenter {
		key = centerKey
	}
	return m.bound[key]
}

// keysOf leaves out the keys that the interface or a later action has taken.
func (m keymap) keysOf(action *catalog.Action) (keys []Key) {
	for _, name := range action.Keys {
		if key := Key(name); m.bound[key] == action && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// menuKey is the key to advertise for the menu of actions.
func (m keymap) menuKey() Key {
	if m.bound[Enter] != nil {
		return actionsKey
	}
	return Enter
}

func keyLabels(keys []Key) string {
	labels := make([]string, len(keys))
	for i, key := range keys {
		labels[i] = key.label()
	}
	return strings.Join(labels, " ")
}

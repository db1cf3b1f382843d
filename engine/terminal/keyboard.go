package terminal

import (
	"fmt"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v3"

	"github.com/waydown-game/waydown/engine/internal/ui"
)

var namedKeys = map[tcell.Key]ui.Key{
	tcell.KeyUp: ui.Up, tcell.KeyDown: ui.Down, tcell.KeyLeft: ui.Left, tcell.KeyRight: ui.Right,
	tcell.KeyHome: ui.Home, tcell.KeyEnd: ui.End, tcell.KeyPgUp: ui.PageUp, tcell.KeyPgDn: ui.PageDown,
	tcell.KeyUpLeft: ui.Home, tcell.KeyDownLeft: ui.End, tcell.KeyUpRight: ui.PageUp, tcell.KeyDownRight: ui.PageDown,
	tcell.KeyCenter: "5", tcell.KeyClear: "5",
	tcell.KeyEscape: ui.Escape, tcell.KeyEnter: ui.Enter, tcell.KeyTab: ui.Tab,
	tcell.KeyBackspace: ui.Backspace, tcell.KeyDelete: ui.Delete, tcell.KeyInsert: ui.Insert,
}

// keyOf returns nothing for a key that the interface has no name for.
func keyOf(event *tcell.EventKey) ui.Key {
	code, held := event.Key(), event.Modifiers()
	character, _ := utf8.DecodeRuneInString(event.Str())
	switch {
	case namedKeys[code] != "" && held&tcell.ModShift != 0:
		return ui.Shifted(namedKeys[code])
	case namedKeys[code] != "":
		return namedKeys[code]
	case code >= tcell.KeyF1 && code <= tcell.KeyF12:
		return ui.Key(fmt.Sprint("f", int(code-tcell.KeyF1)+1))
	case code >= tcell.KeyCtrlA && code <= tcell.KeyCtrlZ:
		return ui.Key(fmt.Sprintf("ctrl+%c", 'a'+rune(code-tcell.KeyCtrlA)))
	case code != tcell.KeyRune || !unicode.IsPrint(character):
		return ""
	case held&tcell.ModCtrl != 0 && held&tcell.ModAlt == 0: // both together are AltGr
		return ui.Key("ctrl+" + string(unicode.ToLower(character)))
	}
	return ui.Typed(character)
}

// textOf is what a key within a paste stands for.
func textOf(event *tcell.EventKey) string {
	switch event.Key() {
	case tcell.KeyRune:
		return event.Str()
	case tcell.KeyEnter, tcell.KeyCtrlJ:
		return "\n"
	case tcell.KeyTab:
		return "\t"
	}
	return ""
}

// A terminal does not say whether a key is held. One that comes again faster than a finger can tap is, unless
// both came in one burst, as when typed ahead over a slow link.
const burstGap, tapGap = 5 * time.Millisecond, 70 * time.Millisecond

type keyboard struct {
	last      ui.Key
	at        time.Time
	repeating bool
}

func (k *keyboard) repeats(key ui.Key, now time.Time) bool {
	gap := now.Sub(k.at)
	*k = keyboard{key, now, key == k.last && gap < tapGap && (k.repeating || gap > burstGap)}
	return k.repeating
}

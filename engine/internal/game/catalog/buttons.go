package catalog

import (
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
)

// mostButtons fit side by side on an upright phone, with the menu of all actions.
const mostButtons = 6

// Button is one that a game wants on a touch screen.
type Button struct {
	// ID is that of its command. Label and Icon may be empty.
	ID, Label, Icon string
	Confirm         bool
}

func buttonsKey() Member {
	return optional("buttons", listOf(record(
		required("command", text, "An action, a routine or a screen, or `inventory`, `look`, `messages`, `help` or `actions`."),
		optional("label", text, "About seven characters fit. Default: the command's name."),
		optional("icon", idOf(Sprites), "The button's sprite. If a panel row has the same action, that row's icon is used instead."),
		optional("confirm", boolean, "The button needs a second tap."),
	)), "The buttons of a touch screen: up to six, and `actions`, which is always there. Default: the pack, two routines and `look`.")
}

// compileButtons returns nil if the game leaves them to the interface.
func (b *builder) compileButtons(d *Definition) (buttons []Button) {
	for _, spec := range data.Values[*data.Table](data.Field[*data.Table](d.Spec, "buttons")) {
		button := Button{
			ID: data.Field[string](spec, "command"), Label: phrase.Line(data.Field[string](spec, "label")),
			Icon: data.Field[string](spec, "icon"), Confirm: data.Field[bool](spec, "confirm"),
		}
		if err := b.ExpectCommand(button.ID); err != nil {
			b.problem(b.placeOfKey(d, "buttons"), "buttons", "the game: buttons: %v", err)
		}
		buttons = append(buttons, button)
	}
	if own := slices.IndexFunc(buttons, func(b Button) bool { return b.ID == "actions" }); len(buttons) > mostButtons+min(own+1, 1) {
		b.problem(b.placeOfKey(d, "buttons"), "buttons", "the game: buttons: a phone has room for %d beside actions, and there are more", mostButtons)
	}
	return buttons
}

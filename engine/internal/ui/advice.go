package ui

import (
	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/phrase"
	"github.com/waydown-game/waydown/engine/internal/turn"
)

// offerHints gives a player who has never finished a run the first piece of advice whose moment has come.
func (u *UI) offerHints() {
	if _, atPlay := u.top().(playing); !atPlay || !u.options.Hints || !u.novice {
		return
	}
	for _, hint := range u.session.Catalog().Hints {
		if u.hinted[hint.ID] {
			continue
		}
		onlooker := u.session.Runtime().NewOnlooker("hints")
		onlooker.Heard(u.logged, turn.Result{})
		due, err := onlooker.Agrees(hint.When)
		if u.hinted[hint.ID] = due || err != nil; err != nil {
			u.session.ReportFault(err)
		} else if due {
			u.log.add("Hint: "+phrase.Line(catalog.KeyMention.ReplaceAllStringFunc(hint.Text, u.keyMentioned)), adviceColor)
			return
		}
	}
}

func (u *UI) keyMentioned(mention string) string {
	if label := u.keymap.label(mention[1 : len(mention)-1]); label != "" {
		return label
	}
	return u.keymap.label("actions")
}

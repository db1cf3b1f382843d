package run

import (
	"strconv"
	"strings"
	"time"

	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/game/words"
)

// Score sums up a run that is over.
func (r *Run) Score() save.Score {
	const lastMessages = 10
	v := view.New(r.Game)
	score := save.Score{
		Game: r.code.GameID(), Outcome: v.Outcome.Result, Cause: v.Outcome.Cause, Score: v.Outcome.Score,
		Depth: v.Depth, Branch: v.BranchName, Turns: v.Turn, Seed: strconv.FormatUint(v.Seed, 10), Ended: time.Now().Truncate(time.Second),
	}
	for _, mod := range r.code.Program.Mods {
		score.Mods = append(score.Mods, mod.ID+" "+mod.Version)
	}
	said := r.code.Catalog.Game.Theme.Words
	var lines []string
	for _, panel := range v.Panels {
		for _, row := range panel.Rows {
			lines = append(lines, strings.TrimSuffix(row.Label+": "+row.Text, ": "))
		}
	}
	if len(v.Pack) > 0 {
		lines = append(lines, "", said.Get(words.ScorePack))
	}
	for _, item := range v.Pack {
		lines = append(lines, strings.TrimSuffix("  "+item.Label()+", "+item.Slot, ", "))
	}
	lines = append(lines, "", said.Get(words.ScoreMessages))
	for _, message := range view.Messages(r.World, r.World.Log.Count()-lastMessages) {
		lines = append(lines, "  "+message.Text)
	}
	score.Summary = strings.Join(lines, "\n") + "\n"
	return score
}

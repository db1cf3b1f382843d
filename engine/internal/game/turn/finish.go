package turn

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/profile"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// Finish ends the run, unless it is over already.
func (g *Game) Finish(outcome world.Outcome) error {
	if g.World.Outcome() != nil {
		return nil
	}
	g.World.Finish(outcome)
	defer g.checkProfile()
	if !g.Catalog().AnnouncesEnd() {
		return nil
	}
	details := data.FromEntries([]data.Entry{{Key: "outcome", Value: outcome.Result}, {Key: "cause", Value: outcome.Cause}})
	return g.Emit(Occurrence{Kind: catalog.EventFinished, Actor: g.World.Hero(), Details: details})
}

// checkProfile tells of a profile that cannot be kept, so that a test finds it too.
func (g *Game) checkProfile() {
	_, whole := g.World.Profile.Whole()
	for mod, part := range whole.Named() {
		if err := profile.Check(part); err != nil {
			g.report(Notice{Position: diag.Position{Mod: mod}, Fault: true, Message: fmt.Sprintf("the profile of mod %q is not kept: it %v", mod, err)})
		}
	}
}

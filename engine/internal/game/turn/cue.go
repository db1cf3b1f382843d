package turn

import (
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// maxCues is more than an interface can play in the time that a command's effects take.
const maxCues = 200

// Cues gathers the events that have a sound or an animation, for an interface that asks. They are no part of the
// state, and gathering them asks nothing of scripts or of sight, so a game runs alike with and without.
type Cues struct{ List []Cue }

// Cue is an event to play.
type Cue struct {
	*world.Event
	// Logged is set if the hero is known to have perceived it, and its descriptors say how. Any other has the plain
	// truth, of which an interface may show only what it has seen for itself.
	Logged bool
}

// cue notes an event, unless nobody wants it.
func (g *Game) cue(kind string, build func() *world.Event, logged bool) {
	cues := g.Cues
	if cues == nil || g.levels.building != nil || len(cues.List) >= maxCues {
		return
	}
	if event := g.Catalog().Events[kind]; event != nil && event.Cue.Plays() {
		count := len(cues.List)
		g.World.OnUndo(func() { cues.List = cues.List[:min(count, len(cues.List))] })
		cues.List = append(cues.List, Cue{build(), logged})
	}
}

// log tells the hero of an event.
func (g *Game) log(event *world.Event) {
	g.World.Log.Add(event)
	g.cue(event.Kind, func() *world.Event { return event }, true)
}

// cueUnworded notes an event that has no message.
func (g *Game) cueUnworded(o Occurrence) {
	g.cue(o.Kind, func() *world.Event {
		event, _ := g.record(o, false) // only wording can fail
		return event
	}, false)
}

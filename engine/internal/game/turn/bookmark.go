package turn

import (
	"maps"
	"slices"
)

// Bookmark returns what takes the game back to the present, any number of times. Unlike an undo, that includes the
// referee's counts and the trace, so it works in the middle of a command too.
func (g *Game) Bookmark() (back func()) {
	mark, judged := g.World.Mark(), g.Referee.clone()
	var trace Trace
	if g.Trace != nil {
		trace = *g.Trace
		trace.Costs = maps.Clone(trace.Costs)
	}
	return func() {
		g.World.Undo(mark)
		g.Referee = judged.clone()
		if g.Trace != nil {
			*g.Trace = trace
			g.Trace.Costs = maps.Clone(trace.Costs)
		}
	}
}

func (r *Referee) clone() Referee {
	copied := *r
	copied.pending = maps.Clone(r.pending)
	copied.muted = maps.Clone(r.muted)
	copied.spent = maps.Clone(r.spent)
	copied.verdicts = slices.Clone(r.verdicts)
	return copied
}

// TryOut runs work and takes all of it back. Nobody hears of its faults.
func (g *Game) TryOut(work func()) {
	back, report := g.Bookmark(), g.report
	g.report = func(Notice) {}
	work()
	back()
	g.report = report
}

// rehearse runs work and takes all of it back. Nothing is heard of it, and what fails in it is not counted.
func (g *Game) rehearse(work func()) {
	mark, cues, trace, report, judged := g.World.Mark(), g.Cues, g.Trace, g.report, g.Referee
	g.Cues, g.Trace, g.report = nil, nil, func(Notice) {}
	g.Referee.watching, g.Referee.muted, g.Referee.verdicts = true, nil, nil
	observer := g.World.Observer
	g.World.Observer = nil
	work()
	g.World.Undo(mark)
	g.World.Observer = observer
	g.Cues, g.Trace, g.report, g.Referee = cues, trace, report, judged
}

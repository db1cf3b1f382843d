package main

import (
	"fmt"
	"strings"

	"github.com/waydown-game/waydown/engine"
)

func draw(game *engine.Game, view *engine.View) {
	fmt.Printf("\nturn %d, depth %d, at %v, score %d\n", view.Turn, view.Depth, view.Hero.At, must(game.Score()))
	drawMap(view)
	for _, panel := range view.Panels {
		drawRows(panel.Rows)
	}
	for _, thing := range view.Things {
		fmt.Println(" ", describe(thing))
	}
}

func drawMap(view *engine.View) {
	lines := make([]string, view.Bounds.Height)
	for p := range view.Bounds.Points() {
		glyph := view.Cell(p).Glyph()
		for _, mark := range view.Overlay {
			if mark.At == p && mark.Glyph != "" {
				glyph = mark.Glyph
			}
		}
		lines[p.Y] += glyph
	}
	for _, line := range lines {
		line = strings.TrimRight(line, " ")
		if line != "" {
			fmt.Println(line)
		}
	}
}

func drawRows(rows []engine.Row) {
	for _, row := range rows {
		if row.Max > 0 {
			row.Text += " " + bar(row.Value/row.Max)
		}
		fmt.Println(" ", words(row.About.Glyph, row.Label, row.Text, row.Disabled))
	}
}

func bar(fraction float64) string {
	full := int(min(max(fraction, 0), 1)*10 + 0.5)
	return "[" + strings.Repeat("#", full) + strings.Repeat("-", 10-full) + "]"
}

func describe(thing engine.Thing) string {
	var gauge, facts string
	if thing.Gauged {
		gauge = bar(float64(thing.Gauge))
	}
	if all := thing.Facts.Map(); all != nil {
		facts = fmt.Sprint(all)
	}
	return words(thing.Glyph, thing.Label(), thing.Worn, gauge, thing.Badge, facts)
}

// tell has words where a window would play the cues.
func tell(step engine.Step, err error) {
	if err != nil {
		fmt.Println(err)
	}
	for _, cue := range step.Cues {
		var parts []string
		if cue.Sound != "" {
			parts = append(parts, "sound "+cue.Sound)
		}
		if cue.Animation != "" && cue.At != nil {
			parts = append(parts, fmt.Sprint(cue.Animation, " at ", *cue.At))
		} else if cue.Animation != "" {
			parts = append(parts, cue.Animation)
		}
		fmt.Printf("(%s)\n", strings.Join(parts, ", "))
	}
	if text := words(append(step.Messages, step.Stopped)...); text != "" {
		fmt.Println(text)
	}
}

func words(parts ...string) string {
	return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
}

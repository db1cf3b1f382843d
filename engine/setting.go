package engine

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/play"
)

// Setting is a value that the player chooses before a run.
type Setting struct {
	ID, Description string
	// Value is what a new run would have, and Default what the scripts give. Each is a bool, a float64 or a string.
	Value, Default any
	// Min and Max bound a number. Either may be nil.
	Min, Max *float64
	// Choices, if there are any, are the only values allowed.
	Choices []any
}

// Settings lists those of the game and its mods, by id. It needs no run.
func (g *Game) Settings() (settings []Setting, err error) {
	err = g.call(context.Background(), func(p *play.Game) error {
		settings = each(p.Scripts.Settings().All(), func(s *catalog.Setting) Setting {
			return Setting{
				ID: s.ID, Description: phrase.Line(data.Field[string](s.Spec, "description")),
				Value: p.Scripts.Settings().Get(s.ID), Default: s.Default, Min: bound(s.Min), Max: bound(s.Max), Choices: each(s.Choices, goValue),
			}
		})
		return nil
	})
	return settings, err
}

func bound(n float64) *float64 {
	if math.IsInf(n, 0) {
		return nil
	}
	return &n
}

// RestartWith is [Game.Restart] with some settings changed for that run alone. They are given as in [Options.Settings].
// The error wraps [ErrOptions] if one is unknown or wrong.
func (g *Game) RestartWith(ctx context.Context, seed uint64, settings map[string]string) error {
	return g.call(ctx, func(p *play.Game) error {
		values := &data.Table{}
		for _, id := range slices.Sorted(maps.Keys(settings)) {
			if err := p.Scripts.Settings().Put(values, id, settings[id]); err != nil {
				return fmt.Errorf("%w: %s", ErrOptions, phrase.Line(err.Error()))
			}
		}
		return publicError(p, p.Runs.StartWith(seed, values), nil)
	})
}

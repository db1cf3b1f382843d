package catalog

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/tiled"
)

// builder turns declarations into a catalog, gathering every problem on the way.
type builder struct {
	*Catalog
	layers map[*Definition][]*layer
	// late has the layers from patch.each, which heirs do not inherit.
	late     map[*Definition][]*layer
	problems Problems
	// entries counts towards maxEntries.
	entries int
	maps    mapLoader
}

// Build checks and resolves declarations, given in load order. Its error is always [Problems].
// game is where to report that nothing defines the game.
func Build(declarations []*Declaration, game diag.Position) (*Catalog, error) {
	b := &builder{
		Catalog: &Catalog{
			Schema:      EngineSchema(),
			Listeners:   map[string][]*Func{},
			Hooks:       map[string][]*Func{},
			definitions: map[Registry]map[string]*Definition{},
			members:     map[string]bool{},
		},
		layers: map[*Definition][]*layer{},
		late:   map[*Definition][]*layer{},
	}
	b.maps = mapLoader{b: b, files: map[File]*tiled.Map{}}
	c := &collector{b: b, hooks: map[string]int{}}
	declarations = append(builtin(declarations), declarations...)
	// Each step relies on the ones before it, so a later one would only report echoes of their problems.
	for _, step := range []func(){
		func() { c.register(declarations, game) },
		func() {
			c.collect(declarations, true)
			c.declareKeys()
			c.collect(declarations, false)
		},
		b.resolveAll,
		b.compileTypes,
		func() { b.patchEach(declarations) },
		b.compile,
		b.noteMissedWraps,
	} {
		runStep(step)
		if len(b.problems) > 0 {
			return nil, b.problems
		}
	}
	return b.Catalog, nil
}

func (b *builder) problem(place diag.Position, word, format string, args ...any) {
	if len(b.problems) == maxProblems {
		b.stop(place, "there are more problems from here on; mend those above first")
	}
	b.problems = append(b.problems, &Problem{Place: place, Word: word, Message: fmt.Sprintf(format, args...)})
}

package mods

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// Order returns the load order: the game, then again and again the mod with
// the least id among those whose dependencies are loaded. The order of the
// arguments does not matter.
//
// Trouble with the game or a required mod is err. An extra mod in trouble is
// left out together with the mods that need it, and setAside has a *Problem
// for each. A required mod replaces an extra one of the same id.
func Order(game *Mod, required, extra []*Mod) (order []*Mod, setAside []error, err error) {
	if len(game.Depends) > 0 {
		first := game.Depends[0].ID
		return nil, nil, game.problemAt(first, "%q is loaded as the game, which comes first and so cannot depend on %q; load it as a mod, or remove the dependency%s", game.ID, first, libraryAdvice(first))
	}
	p := plan{game: game, live: map[string]*Mod{}, required: map[*Mod]bool{}, causes: map[string]*Problem{}}
	for _, mod := range required {
		p.required[mod] = true
	}
	p.admit(required)
	p.admit(slices.DeleteFunc(slices.Clone(extra), func(mod *Mod) bool { return p.live[mod.ID] != nil }))

	// What can never load goes first, so that it cannot take down the mods that
	// only have it as an optional dependency.
	for again := true; again; {
		again = p.dropUnsatisfied() || p.dropCycle(hardDependencies) || p.dropCycle(allDependencies)
	}
	sorted, _ := p.sort(allDependencies)
	for _, mod := range sorted {
		if problem := p.unmet(mod, allDependencies(mod)); problem != nil {
			p.drop(mod, problem)
		}
	}
	if p.failure != nil {
		return nil, p.setAside, p.failure
	}
	sorted, _ = p.sort(allDependencies)
	return append([]*Mod{game}, sorted...), p.setAside, nil
}

// plan is the state of one call of Order.
type plan struct {
	game     *Mod
	live     map[string]*Mod // still to be loaded, the game apart
	required map[*Mod]bool
	causes   map[string]*Problem // by id: the first cause of a mod's being dropped
	setAside []error
	failure  *Problem
}

func hardDependencies(m *Mod) []Dependency { return m.Depends }
func allDependencies(m *Mod) []Dependency  { return slices.Concat(m.Depends, m.Optional) }

func (p *plan) drop(mod *Mod, problem *Problem) {
	delete(p.live, mod.ID)
	if p.causes[mod.ID] == nil {
		p.causes[mod.ID] = problem
	}
	if !p.required[mod] {
		p.setAside = append(p.setAside, problem)
	} else if p.failure == nil {
		p.failure = problem
	}
}

// admit adds the mods whose ids are unique. Of two with one id neither loads,
// because choosing would be a guess.
func (p *plan) admit(mods []*Mod) {
	byID := map[string][]*Mod{}
	for _, mod := range slices.SortedFunc(slices.Values(mods), func(a, b *Mod) int { return cmp.Compare(a.Origin, b.Origin) }) {
		if !mod.sameAs(p.game) && !slices.ContainsFunc(byID[mod.ID], mod.sameAs) {
			byID[mod.ID] = append(byID[mod.ID], mod)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		rivals := byID[id]
		for i, mod := range rivals {
			switch {
			case id == p.game.ID:
				p.drop(mod, mod.problemAt(id, "the id %q is taken by the game (%s); give the mod another id", id, p.game.Origin))
			case len(rivals) > 1:
				other := rivals[(i+1)%len(rivals)]
				p.drop(mod, mod.problemAt(id, "two mods have the id %q: %s (version %s) and %s (version %s); remove one, or give it another id",
					id, mod.Origin, mod.Version, other.Origin, other.Version))
			default:
				p.live[id] = mod
			}
		}
	}
}

func (p *plan) dropUnsatisfied() (dropped bool) {
	for _, id := range slices.Sorted(maps.Keys(p.live)) {
		mod := p.live[id]
		if problem := p.unmet(mod, mod.Depends); problem != nil {
			p.drop(mod, problem)
			dropped = true
		}
	}
	return dropped
}

// unmet describes the first of mod's dependencies that is not satisfied.
func (p *plan) unmet(mod *Mod, dependencies []Dependency) *Problem {
	for _, dependency := range dependencies {
		id := dependency.ID
		found := p.live[id]
		if id == p.game.ID {
			found = p.game
		}
		switch {
		case found != nil && !found.satisfies(dependency):
			return mod.problemAt(id, "mod %q works with %q %s, but %s is version %s; install a version of either that suits the other, or remove one",
				mod.ID, id, dependency.Range, found.Origin, found.Version)
		case found != nil || slices.Contains(mod.Optional, dependency):
			continue
		case p.causes[id] != nil:
			// Passing on the first cause keeps a long chain's messages short.
			p.causes[mod.ID] = p.causes[id]
			return mod.problemAt(id, "mod %q needs %q, which cannot be loaded; mend this first: %v", mod.ID, id, p.causes[id])
		}
		known := slices.DeleteFunc(append(slices.Sorted(maps.Keys(p.live)), p.game.ID), func(other string) bool { return other == mod.ID })
		return mod.problemAt(id, "mod %q needs %q, which is missing%s; install or enable it%s",
			mod.ID, dependency.String(), suggest.Hint(id, known), libraryAdvice(id))
	}
	return nil
}

// sort orders the live mods. Those in or behind a cycle are left waiting.
func (p *plan) sort(dependencies func(*Mod) []Dependency) (sorted []*Mod, waiting map[string]*Mod) {
	waiting = maps.Clone(p.live)
	blockers := map[string]int{}
	dependents := map[string][]string{}
	var ready []string
	for id, mod := range waiting {
		for _, dependency := range dependencies(mod) {
			if waiting[dependency.ID] != nil {
				blockers[id]++
				dependents[dependency.ID] = append(dependents[dependency.ID], id)
			}
		}
		if blockers[id] == 0 {
			ready = append(ready, id)
		}
	}
	for len(ready) > 0 {
		slices.Sort(ready)
		id := ready[0]
		ready = ready[1:]
		sorted = append(sorted, waiting[id])
		delete(waiting, id)
		for _, dependent := range dependents[id] {
			blockers[dependent]--
			if blockers[dependent] == 0 {
				ready = append(ready, dependent)
			}
		}
	}
	return sorted, waiting
}

// dropCycle breaks one cycle, sparing its required mods if it has any others.
func (p *plan) dropCycle(dependencies func(*Mod) []Dependency) (dropped bool) {
	_, waiting := p.sort(dependencies)
	if len(waiting) == 0 {
		return false
	}
	// Every waiting mod waits for another, so this walk comes round.
	var cycle []string
	id := slices.Min(slices.Collect(maps.Keys(waiting)))
	for !slices.Contains(cycle, id) {
		cycle = append(cycle, id)
		next := dependencies(waiting[id])
		id = next[slices.IndexFunc(next, func(d Dependency) bool { return waiting[d.ID] != nil })].ID
	}
	cycle = cycle[slices.Index(cycle, id):]

	hasExtra := slices.ContainsFunc(cycle, func(id string) bool { return !p.required[waiting[id]] })
	for i, id := range cycle {
		if mod := waiting[id]; !hasExtra || !p.required[mod] {
			round := slices.Concat(cycle[i:], cycle[:i+1])
			p.drop(mod, mod.problemAt(round[1], "mods depend on each other in a cycle: %s; remove one of these dependencies, or move what they share into another mod",
				strings.Join(round, " -> ")))
		}
	}
	return true
}

// sameAs reports whether both were read from one place, however it was spelled.
func (m *Mod) sameAs(other *Mod) bool {
	return m.ID == other.ID &&
		(filepath.Clean(m.Origin) == filepath.Clean(other.Origin) || m.location != "" && m.location == other.location)
}

// problemAt places a problem where the manifest names id: its own, or a dependency's.
func (m *Mod) problemAt(id, format string, args ...any) *Problem {
	line := m.source.dependencyLines[id]
	if id == m.ID {
		line = m.source.idLine
	}
	return problemf(cmp.Or(m.source.file, m.Origin), line, format, args...).in(m.ID)
}

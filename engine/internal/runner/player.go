package runner

import (
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/catalog"
	"github.com/waydown-game/waydown/engine/internal/home"
	"github.com/waydown-game/waydown/engine/internal/turn"
)

// Folder returns the user's folder, or nothing if the session keeps no files.
func (s *Session) Folder() home.Folder {
	if !s.Keeps() {
		return ""
	}
	return home.Folder(s.config.Store)
}

// Asset returns a file that a definition names.
func (s *Session) Asset(asset catalog.Asset) ([]byte, bool) {
	for _, mod := range s.program.Mods {
		if mod.ID == asset.Place.Mod {
			return mod.Asset(asset.Path)
		}
	}
	return nil, false
}

// Gather runs work, and returns the events during it that have a sound or an animation.
func (s *Session) Gather(work func()) []turn.Cue {
	game, cues := s.game, &turn.Cues{}
	game.Cues = cues
	defer func() { game.Cues = nil }()
	work()
	return slices.Clone(cues.List)
}

// Settings lists what the player can choose before a run, by id.
func (s *Session) Settings() (all []*catalog.Setting) {
	for _, id := range slices.Sorted(maps.Keys(s.catalog.Settings)) {
		all = append(all, s.catalog.Settings[id])
	}
	return all
}

// Choose gives a setting the value that it is to have in new runs.
func (s *Session) Choose(id string, value any) error { return s.applySetting(s.settings, id, value) }

// ReportFault tells the player of an onlooker's fault.
func (s *Session) ReportFault(err error) {
	notice := Explain(err)
	notice.Kind = Fault
	s.post(notice)
}

package session

import (
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// Template is a session's code and settings, from which others open without loading anything. Goroutines may share it.
type Template struct {
	config   Config
	code     *code.Image
	settings *data.Table
	notices  notice.State
}

// Template copies all but the run. No script may be running.
func (s *Session) Template() (*Template, error) {
	image, err := s.code.Image()
	return &Template{s.Config.forCopy(), image, s.Settings.values.Copy(), s.Notices.State()}, err
}

// Open returns a session with no run. The template must be of a session that had none.
func (t *Template) Open() *Session { return t.open(nil) }

func (t *Template) open(state *world.Copy) *Session {
	s := newSession(t.config)
	s.code.Adopt(t.code, state)
	s.Notices.Restore(t.notices.For(s.code.Program))
	s.Settings.values = *t.settings.Copy()
	return s
}

// Clone returns a session with the same code and run. It has no history and no files.
func (s *Session) Clone() (*Session, error) {
	s.run.Referee.Settle()
	template, err := s.Template()
	if err != nil {
		return nil, err
	}
	state := s.run.World.Copy()
	clone := template.open(state)
	clone.Runs.begin(s.run.Clone(clone.Runs.gameOf(state.World), clone.code))
	return clone, nil
}

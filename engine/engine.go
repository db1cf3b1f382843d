package engine

import (
	"context"
	"fmt"

	"github.com/waydown-game/waydown/engine/internal/runner"
)

// Game is a running game. It is for one goroutine at a time: a call made during another fails with [ErrBusy].
// The zero Game, like a nil one, is closed.
type Game runner.Session

// New loads a game with its mods and starts a run.
func New(options Options) (*Game, error) { return NewContext(context.Background(), options) }

// NewContext is [New] that can be cancelled. The game does not keep the context.
func NewContext(ctx context.Context, options Options) (*Game, error) {
	config, err := options.config()
	if err != nil {
		return nil, err
	}
	session, err := runner.OpenContext(ctx, config)
	if err != nil {
		return nil, publicError(nil, err, ErrOptions)
	}
	game := (*Game)(session)
	if err := game.Restart(ctx, options.Seed); err != nil {
		return nil, err
	}
	return game, nil
}

// Restart drops the run and starts another with the scripts that are loaded, which is quicker than [New].
func (g *Game) Restart(ctx context.Context, seed uint64) error {
	return g.call(ctx, func(s *runner.Session) error { return publicError(s, s.Start(seed), nil) })
}

// Hash digests all the state that rules can read. The same scripts, seed and commands give the same hash on every
// platform, and saving and loading does not change it.
func (g *Game) Hash() (hash string, err error) {
	err = g.look(func(s *runner.Session) error {
		hash = s.Game().World.Hash()
		return nil
	})
	return hash, err
}

// Close ends the game's use. One that saves itself, as those of package modkit do, is saved first.
// Closing it again does nothing.
func (g *Game) Close() error {
	err := g.call(context.Background(), (*runner.Session).Close)
	if err == ErrClosed { //nolint:errorlint // call returns it bare
		return nil
	}
	return err
}

// call is the one way in. It runs work while the game is the caller's alone, and scripts heed ctx.
func (g *Game) call(ctx context.Context, work func(*runner.Session) error) error {
	s := (*runner.Session)(g)
	if s == nil {
		return ErrClosed
	}
	if !s.Enter() {
		return ErrBusy
	}
	defer s.Exit()
	if !s.IsOpen() {
		return ErrClosed
	}
	if ctx != nil && ctx.Err() != nil {
		return fmt.Errorf("engine: %w", ctx.Err())
	}
	s.Heed(ctx)
	defer s.Runtime().StopHeeding()
	return work(s)
}

// play is call for work that needs a run.
func (g *Game) play(ctx context.Context, work func(*runner.Session) error) error {
	return g.call(ctx, func(s *runner.Session) error {
		if s.Game() == nil {
			return ErrNoRun
		}
		return work(s)
	})
}

// look is play for work that is too short to be cancelled.
func (g *Game) look(work func(*runner.Session) error) error {
	return g.play(context.Background(), work)
}

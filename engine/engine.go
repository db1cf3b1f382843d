// Package engine runs a Waydown game inside a Go program.
//
// The engine knows no rules: a game is a folder of Lua scripts, and mods are more such folders. It needs no
// display; package window draws a [Game] and lets someone play it.
package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/mods"
	"github.com/waydown-game/waydown/engine/internal/runner"
	"github.com/waydown-game/waydown/engine/internal/turn"
	"github.com/waydown-game/waydown/engine/internal/view"
)

// Options say what to play.
type Options struct {
	// Game holds the game's mod.toml and scripts, and each of Mods a mod's.
	Game fs.FS
	Mods []fs.FS
	// Seed decides the run: the same scripts, seed and commands give the same game everywhere.
	Seed uint64
	// Settings are values for the mods' settings by id, as a player would type them.
	Settings map[string]string
	// Print, if set, takes the lines that scripts print.
	Print func(line string)
}

// Game is a running game. It is for one goroutine at a time; separate games share nothing.
type Game runner.Session

// Command is an action's id with its targets: a direction's name, a grid.Point or a thing's ID for each.
type Command = turn.Command

// View is the game as the hero knows it. It is valid until the next command.
type View = view.View

// Result is what came of a command.
type Result struct {
	// Reason is empty if the action happened, and otherwise the id of the refusal or the cancellation.
	Reason string
	// Messages are what the player would read.
	Messages []string
}

// New loads a game with its mods and starts a run.
func New(options Options) (*Game, error) {
	if options.Game == nil {
		return nil, errors.New("engine: Options.Game is missing")
	}
	config := runner.Config{Read: options.read, Print: options.Print}
	for _, id := range slices.Sorted(maps.Keys(options.Settings)) {
		config.Settings = append(config.Settings, runner.Setting{ID: id, Value: options.Settings[id]})
	}
	session, err := runner.Open(config)
	if err == nil {
		err = session.Start(options.Seed)
	}
	if err != nil {
		return nil, err
	}
	return (*Game)(session), nil
}

func (o Options) read() (sources runner.Sources, err error) {
	if sources.Game, err = mods.Read(o.Game, "game"); err != nil {
		return sources, err
	}
	for i, folder := range o.Mods {
		mod, err := mods.Read(folder, fmt.Sprintf("mod%d", i+1))
		if err != nil {
			return sources, err
		}
		sources.Required = append(sources.Required, mod)
	}
	return sources, nil
}

// Do gives the hero a command, and runs the world to the hero's next turn. A refusal is a result.
// An error is a command that makes no sense or a script's fault, and either way the game is as it was.
func (g *Game) Do(command Command) (Result, error) {
	session := (*runner.Session)(g)
	logged := session.Game().World.Logged()
	outcome, err := session.Do(command)
	if err != nil {
		return Result{}, err
	}
	if outcome.Status == turn.Faulted {
		return Result{}, outcome.Fault
	}
	result := Result{Reason: outcome.Reason}
	for _, message := range session.Messages(logged) {
		result.Messages = append(result.Messages, message.Text)
	}
	return result, nil
}

// View returns what the hero knows now.
func (g *Game) View() *View { return (*runner.Session)(g).View() }

// Close frees what the game holds. One that saves itself is saved first.
func (g *Game) Close() error { return (*runner.Session)(g).Close() }

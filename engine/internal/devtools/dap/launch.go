package dap

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync"

	"github.com/waydown-game/waydown/engine/internal/devtools/debugger"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/play"
)

// maxSeed is the largest whole number that Lua holds exactly.
const maxSeed = 1 << 53

// Launch says what to debug: a script, tests, or with neither a game in its window.
type Launch struct {
	Mods     []string
	Game     string
	Settings []string
	Seed     *uint64
	Script   string
	// Tests is set to run tests, and Test may then say which.
	Tests bool
	Test  string
	// NoDebug asks for a plain run.
	NoDebug bool
}

func (l Launch) inWindow() bool { return l.Script == "" && !l.Tests }

// LaunchArguments are the keys of a launch configuration, as editors send them.
type LaunchArguments struct {
	Mods     []string    `json:"mods"`
	Game     string      `json:"game"`
	Settings []string    `json:"settings"`
	Seed     json.Number `json:"seed"`
	Script   string      `json:"script"`
	Test     any         `json:"test"`
	NoDebug  bool        `json:"noDebug"`
}

func readLaunch(arguments json.RawMessage) (Launch, error) {
	var given LaunchArguments
	if err := decode(arguments, &given); err != nil {
		return Launch{}, err
	}
	launch := Launch{Mods: given.Mods, Game: given.Game, Settings: given.Settings, Script: given.Script, NoDebug: given.NoDebug}
	switch test := given.Test.(type) {
	case nil:
	case bool:
		launch.Tests = test
	case string:
		launch.Tests, launch.Test = true, test
	default:
		return Launch{}, errors.New(`"test" must be true, a path, or a part of a test's name`)
	}
	if launch.Tests && launch.Script != "" {
		return Launch{}, errors.New(`give either "script" or "test", not both`)
	}
	if given.Seed != "" {
		seed, err := strconv.ParseUint(given.Seed.String(), 10, 64)
		if err != nil || seed > maxSeed {
			return Launch{}, fmt.Errorf(`"seed" must be a whole number from 0 to %d`, uint64(maxSeed))
		}
		launch.Seed = &seed
	}
	return launch, nil
}

// Prepare checks a launch, and returns what carries it out. That runs on the goroutine that called Serve. A window
// closes once ctx is done.
type Prepare func(Launch, *Link) (run func(ctx context.Context) error, err error)

// Link connects what is launched to the editor.
type Link struct {
	// Out and Err lead to the editor's console.
	Out, Err io.Writer
	// Debugger belongs in the session's Config.
	Debugger *debugger.Debugger

	sources *sources

	lock sync.Mutex
	// shown is the game in the window, and pauses are the goroutines that may be holding it.
	shown  *play.Game
	pauses sync.WaitGroup
}

// Expect takes every script that may run, each time that they have been read.
func (l *Link) Expect(files []mods.File) { l.sources.expect(files) }

// Show runs a front end. Meanwhile the game can be paused even while it waits for the player.
func (l *Link) Show(game *play.Game, show func() error) error {
	l.setShown(game)
	err := show()
	l.setShown(nil)
	l.Debugger.Detach()
	l.pauses.Wait()
	return err
}

func (l *Link) setShown(game *play.Game) {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.shown = game
	if game != nil {
		l.pauses.Go(func() { l.Debugger.PauseIdle(game) }) // one may have been asked for already
	}
}

func (l *Link) pause() {
	l.lock.Lock()
	defer l.lock.Unlock()
	l.Debugger.Pause()
	if game := l.shown; game != nil {
		l.pauses.Go(func() { l.Debugger.PauseIdle(game) })
	}
}

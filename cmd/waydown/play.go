package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/engine/terminal"
	"github.com/waydown-game/waydown/engine/window"
)

func (a *app) playCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{Use: "play", Short: "Play, in a window or a terminal (the default)", Args: onlyFlags})
	options := &modkit.PlayOptions{}
	command.Flags().BoolVar(&options.Dev, "dev", false, "reload mods on save, and open the console, rewinding and the workbench")
	a.addPlaying(command, options)
	return command
}

// addPlaying makes a command play the game, and gives it the flags that any player has.
func (a *app) addPlaying(command *cobra.Command, options *modkit.PlayOptions) {
	chosen := addSeedFlag(command, 0, "start the run with this seed, and skip the title screen")
	front := addUIFlag(command)
	command.RunE = func(*cobra.Command, []string) error {
		if command.Flags().Changed("seed") {
			options.Seed = (*uint64)(chosen)
		}
		stopped, release := untilSignal()
		defer release()
		spareTheCollector()
		return a.play(stopped, *front, *options)
	}
}

// play loads the game while its window opens. In a terminal it loads first, so that notices are printed at once.
func (a *app) play(stopped context.Context, front frontEnd, options modkit.PlayOptions) error {
	output := a.holdable()
	load := sync.OnceValues(func() (*engine.Game, error) { return a.setup.Play(options) })
	if !front.triesWindow() {
		if _, err := load(); err != nil {
			return err
		}
	}
	var desktopID string
	if exported := a.setup.Bundled; exported != nil {
		desktopID = exported.ID
	}
	err := front.show(a.setup.Bundled, output,
		func(options window.Options) error { return window.Open(stopped, desktopID, load, options) },
		func(options terminal.Options) error {
			game, _ := load() // its error has been returned by now
			return terminal.Run(stopped, game, options)
		})
	game, loadErr := load()
	if loadErr != nil {
		return loadErr
	}
	return errors.Join(err, game.Close())
}

// hangUp is SIGHUP, which not every platform names.
const hangUp = syscall.Signal(1)

// untilSignal ends when the process is asked to, so that the run can be saved first.
func untilSignal() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(process, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT, hangUp)
}

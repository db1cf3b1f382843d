package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/engine/window"
)

func (a *app) playCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{Use: "play", Short: "Play in a window (the default)", Args: cobra.NoArgs})
	var options modkit.PlayOptions
	chosen := addSeedFlag(command, 0, "start the run with this seed, and skip the title screen")
	command.Flags().BoolVar(&options.Dev, "dev", false, "reload mods on save, and open the console, rewinding and the workbench")
	command.Flags().Func("ui", "play in a `window`, which is the only front end and the default", func(name string) error {
		if name != "window" {
			return errors.New(`the only front end is "window"`)
		}
		return nil
	})
	command.RunE = func(*cobra.Command, []string) error {
		if command.Flags().Changed("seed") {
			options.Seed = (*uint64)(chosen)
		}
		stopped, release := untilSignal()
		defer release()
		game, err := a.setup.Play(options)
		if err != nil {
			return err
		}
		err = window.Run(stopped, game)
		return errors.Join(err, game.Close())
	}
	return command
}

// hangUp is SIGHUP, which not every platform names.
const hangUp = syscall.Signal(1)

// untilSignal ends when the process is asked to, so that the run can be saved first.
func untilSignal() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, hangUp)
}

package main

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"github.com/waydown-game/waydown/engine/window"
)

// randomSeeds keeps a random seed short enough to tell someone.
const randomSeeds = 1_000_000_000

func (a *app) playCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{Use: "play", Short: "Play in a window (the default)", Args: cobra.NoArgs})
	chosen := addSeedFlag(command, 0, "play the run with this seed (default: a random one)")
	dev := command.Flags().Bool("dev", false, "warn of state that scripts keep in Lua variables")
	command.RunE = func(*cobra.Command, []string) error {
		if !command.Flags().Changed("seed") {
			*chosen = rand.N[seed](randomSeeds)
		}
		game, err := a.setup.Start(uint64(*chosen), *dev)
		if err != nil {
			return err
		}
		return window.Run(game)
	}
	return command
}

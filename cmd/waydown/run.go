package main

import "github.com/spf13/cobra"

func (a *app) runCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{
		Use: "run FILE.lua", Short: "Start a game with no display, and let a script drive it", Args: exactly("the script to run"),
	})
	chosen := addSeedFlag(command, 1, "start the game with this seed")
	command.RunE = func(_ *cobra.Command, args []string) error { return a.setup.Run(args[0], uint64(*chosen)) }
	return command
}

package main

import "github.com/spf13/cobra"

func (a *app) mapCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{Use: "map", Short: "Show a generated level, secrets and all", Args: cobra.NoArgs})
	chosen := addSeedFlag(command, 1, "show a level of the run with this seed")
	depth := command.Flags().Int("depth", 1, "show the level at depth `D`")
	picture := command.Flags().String("png", "", "write a picture to `FILE` in place of text")
	command.RunE = func(*cobra.Command, []string) error { return a.setup.Map(uint64(*chosen), *depth, *picture) }
	return command
}

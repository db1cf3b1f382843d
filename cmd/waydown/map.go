package main

import (
	"github.com/spf13/cobra"

	"github.com/waydown-game/waydown/engine/modkit"
)

func (a *app) mapCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{Use: "map", Short: "Show a generated level, secrets and all", Args: onlyFlags})
	var (
		options modkit.MapOptions
		seeds   seedRange
		branch  string
	)
	chosen := addSeedFlag(command, 1, "show a level of the run with this seed")
	command.Flags().Var(&seeds, "seeds", "show one for each of these seeds; with --png, as a contact sheet")
	command.Flags().IntVar(&options.Depth, "depth", 1, "show the level at depth `D`")
	command.Flags().StringVar(&branch, "branch", "", "show a level of the branch with this `ID`; without --depth, its first")
	command.Flags().StringVar(&options.PNG, "png", "", "write a picture to `FILE` in place of text")
	command.MarkFlagsMutuallyExclusive("seed", "seeds")
	command.RunE = func(*cobra.Command, []string) error {
		if !command.Flags().Changed("seeds") {
			seeds = seedRange{*chosen, *chosen}
		}
		if branch != "" && !command.Flags().Changed("depth") {
			options.Depth = 0
		}
		options.FirstSeed, options.LastSeed = uint64(seeds.first), uint64(seeds.last)
		return a.setup.MapBranch(branch, options)
	}
	return command
}

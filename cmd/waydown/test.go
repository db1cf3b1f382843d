package main

import (
	"github.com/spf13/cobra"

	"github.com/waydown-game/waydown/engine/modkit"
)

func (a *app) testCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{
		Use: "test [MOD...]", Short: "Run a mod's tests/*.lua or one such file, or the game's if no mod is named",
	})
	var (
		options modkit.TestOptions
		skip    string
	)
	command.Flags().StringVarP(&options.Filter, "filter", "f", "", "run only the tests with `TEXT` in their name or file")
	command.Flags().StringVar(&skip, "skip", "", "leave out the tests with `TEXT` in their name or file")
	command.Flags().BoolVarP(&options.Verbose, "verbose", "v", false, "name the tests that pass, too")
	command.RunE = func(_ *cobra.Command, args []string) error { return a.setup.TestExcept(args, skip, options) }
	return command
}

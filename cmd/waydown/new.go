package main

import "github.com/spf13/cobra"

func (a *app) newCommand() *cobra.Command {
	return &cobra.Command{
		Use: "new NAME", Short: "Make a working mod in ./NAME, with a test and editor settings", Args: exactly("the mod's name"),
		RunE: func(_ *cobra.Command, args []string) error { return a.setup.New(args[0]) },
	}
}

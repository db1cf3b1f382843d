package main

import "github.com/spf13/cobra"

func (a *app) unpackCommand() *cobra.Command {
	return &cobra.Command{
		Use: "unpack DIR", Short: "Write out the packaged game's scripts, to read or fork", Args: exactly("a new folder"),
		RunE: func(_ *cobra.Command, args []string) error { return a.setup.Unpack(args[0]) },
	}
}

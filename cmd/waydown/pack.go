package main

import "github.com/spf13/cobra"

func (a *app) packCommand() *cobra.Command {
	command := &cobra.Command{Use: "pack MOD", Short: "Zip a mod for others to install", Args: exactly("the mod")}
	out := command.Flags().StringP("output", "o", "", "write the zip to `FILE` (default ID-VERSION.zip)")
	command.RunE = func(_ *cobra.Command, args []string) error { return a.setup.Pack(args[0], *out) }
	return command
}

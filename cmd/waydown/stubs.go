package main

import "github.com/spf13/cobra"

func (a *app) stubsCommand() *cobra.Command {
	return a.addLoadFlags(&cobra.Command{
		Use: "stubs MOD", Short: "Renew a mod's files for lua-language-server", Args: exactly("the mod's folder"),
		RunE: func(_ *cobra.Command, args []string) error { return a.setup.Stubs(args[0]) },
	})
}

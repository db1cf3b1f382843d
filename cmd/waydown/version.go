package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/waydown-game/waydown/cmd/internal/release"
	"github.com/waydown-game/waydown/engine/modkit"
)

func (a *app) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use: "version", Short: "Print the version, the commit and the Lua API's number", Args: cobra.NoArgs,
		Run: func(*cobra.Command, []string) { fmt.Fprintln(a.setup.Out, "waydown", version()) },
	}
}

func version() string {
	commit := release.Commit()
	if commit != "" {
		commit = "commit " + commit + ", "
	}
	return fmt.Sprintf("%s (%sLua api %d, %s, %s/%s)", release.Version, commit, modkit.API, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

// Command waydown plays the game, and holds the tools for modding it.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/scripts"
)

// The exit statuses.
const (
	exitFine = iota
	exitFailure
	exitUsage
)

func main() {
	boundGarbage()
	os.Exit(execute(os.Args[1:]))
}

// alert shows an error to someone who started the program with no terminal to read it in.
var alert = func(string, error) {}

// app is what the subcommands share.
type app struct {
	setup modkit.Setup
	// understood is set once the command line has been accepted, after which an error is a failure and not misuse.
	understood bool
}

func execute(args []string) int {
	bundle, err := ownBundle()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		alert(filepath.Base(os.Args[0]), err)
		return exitFailure
	}
	a := &app{setup: modkit.Setup{Packaged: scripts.Base, Bundled: bundle, Installed: true}}
	title, makeRoot := "Waydown", a.toolsCommand
	if bundle != nil {
		title, makeRoot = bundle.Name+" "+bundle.Version, a.exportedCommand
		joinConsole()
	}
	a.setup.Out, a.setup.Err = os.Stdout, os.Stderr
	root := makeRoot()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := command.ValidateFlagGroups()
		a.understood = err == nil
		return err
	}
	root.Flags().Bool("version", false, "print the version") // cobra's own would take -v
	root.SetArgs(args)

	command, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitFine
	case !a.understood || errors.As(err, &modkit.UsageError{}):
		fmt.Fprintf(os.Stderr, "%s: %v\nRun '%s --help' for usage.\n", root.Name(), err, command.CommandPath())
		alert(title, err)
		return exitUsage
	case !errors.Is(err, modkit.ErrFindings):
		fmt.Fprintln(os.Stderr, err)
		alert(title, err)
	}
	return exitFailure
}

// toolsCommand is the command line of the program as it is released.
func (a *app) toolsCommand() *cobra.Command {
	root := a.playCommand()
	root.Use, root.Short = "waydown", "A roguelike whose every rule is a Lua script that you can change."
	root.Args = nil // so that a mistyped command gets a suggestion
	root.AddCommand(a.playCommand(), a.runCommand(), a.consoleCommand(), a.replayCommand(), a.simCommand(), a.mapCommand())
	root.AddCommand(a.newCommand(), a.checkCommand(), a.testCommand(), a.stubsCommand(), a.packCommand(), a.modsCommand())
	root.AddCommand(a.dapCommand(), a.unpackCommand(), a.exportCommand(), a.rpcCommand(), a.versionCommand())
	root.Version = version()
	root.SetVersionTemplate("waydown {{.Version}}\n")
	a.addCompletions(root)
	return root
}

// addLoadFlags adds the flags that say what to load.
func (a *app) addLoadFlags(command *cobra.Command) *cobra.Command {
	flags := command.Flags()
	flags.StringArrayVar(&a.setup.ModPaths, "mod", nil, "add the mod at `PATH`: a folder, a zip or one .lua file (repeatable)")
	flags.StringVar(&a.setup.GamePath, "game", "", "use the game at `PATH` in place of the packaged one")
	flags.StringArrayVar(&a.setup.Settings, "set", nil, "give a mod's setting a value, as `ID=VALUE` (repeatable)")
	return command
}

// exactly accepts one argument, and names it when it is missing.
func exactly(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one argument, %s, but was given %d", command.Name(), what, len(args))
		}
		return nil
	}
}

// onlyFlags accepts no argument, and says how to name a mod or a game, which other commands take as an argument.
func onlyFlags(command *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes no argument; for a mod write --mod %q, and for a game --game %[2]q", command.Name(), args[0])
	}
	return nil
}

// boundGarbage makes the collector work harder once a mod holds much memory, which garbage would otherwise multiply.
// The room for each core is for a simulation's games.
func boundGarbage() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(400<<20 + int64(runtime.GOMAXPROCS(0))*16<<20)
	}
}

// spareTheCollector spends some megabytes, since games make much garbage and keep little. That speeds a simulation up,
// and leaves few keys to be answered during a collection.
func spareTheCollector() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
}

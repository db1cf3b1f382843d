package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/waydown-game/waydown/engine/modkit"
)

// simFlags are what sim was asked for.
type simFlags struct {
	seeds           seedRange
	record, report  string
	asJSON, compare bool
}

func (a *app) simCommand() *cobra.Command {
	command := a.addLoadFlags(&cobra.Command{Use: "sim", Short: "Let the game's bot play many seeds, and report", Args: onlyFlags})
	f, flags := &simFlags{seeds: seedRange{1, 20}}, command.Flags()
	flags.Var(&f.seeds, "seeds", "play these seeds")
	flags.BoolVar(&f.asJSON, "json", false, "print the results as JSON")
	flags.StringVar(&f.record, "record", "", "write every game's replay to `DIR`")
	flags.StringVar(&f.report, "report", "", "write a page with charts to `FILE.html`")
	flags.BoolVar(&f.compare, "compare", false, "play the same seeds without the mods and settings too")
	command.PreRunE = func(*cobra.Command, []string) error {
		a.understood = !f.compare || len(a.setup.ModPaths)+len(a.setup.Settings) > 0
		if !a.understood {
			return errors.New("--compare needs a --mod or a --set to compare with its absence")
		}
		// Found out now, and not after an hour of games.
		if _, err := os.Stat(filepath.Dir(f.report)); err != nil {
			return fmt.Errorf("cannot write %s: %w", f.report, err)
		}
		return nil
	}
	command.RunE = func(*cobra.Command, []string) error { return f.run(command.Context(), a.setup) }
	return command
}

func (f *simFlags) run(ctx context.Context, setup modkit.Setup) error {
	spareTheCollector()
	simulation, err := f.simulate(ctx, setup, f.record)
	if err == nil && f.compare {
		plain, record := setup, filepath.Join(f.record, "baseline")
		plain.ModPaths, plain.Settings = nil, nil
		if f.record == "" {
			record = ""
		}
		simulation.Baseline, err = f.simulate(ctx, plain, record)
	}
	if err != nil {
		return err
	}
	if f.asJSON {
		err = json.NewEncoder(setup.Out).Encode(simulation)
	} else {
		err = simulation.WriteText(setup.Out)
	}
	if err == nil && f.report != "" {
		var page bytes.Buffer
		err = simulation.WriteReport(&page)
		if err == nil {
			err = os.WriteFile(f.report, page.Bytes(), 0o666)
		}
	}
	if err == nil && simulation.Faults+simulation.Stuck > 0 {
		return modkit.ErrFindings
	}
	return err
}

func (f *simFlags) simulate(ctx context.Context, setup modkit.Setup, record string) (*modkit.Simulation, error) {
	options := modkit.SimOptions{FirstSeed: uint64(f.seeds.first), LastSeed: uint64(f.seeds.last), RecordDir: record}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		bar := progressbar.NewOptions64(int64(f.seeds.last-f.seeds.first+1),
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(),
			progressbar.OptionSetDescription("games"), progressbar.OptionSetRenderBlankState(true))
		options.Progress = func() { _ = bar.Add(1) } // a bar that cannot be drawn stops nothing
	}
	return setup.Simulate(ctx, options)
}

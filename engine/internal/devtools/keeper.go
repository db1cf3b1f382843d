package devtools

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/devtools/keep"
	"github.com/waydown-game/waydown/engine/internal/devtools/report"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// keptSteps ends a trial of a test that loops for ever.
const keptSteps = 500_000_000

// Keeper writes turns as tests, and parts of the level as vaults. It never changes a file that is there.
type Keeper struct {
	session *session.Session
	// Receive, if set, takes each file in place of the disk. path is from the top of the mod.
	Receive func(path, text string) error
}

// Kept is a file that has been written.
type Kept struct {
	Path, Text string
	// Advice says how to use it.
	Advice string
}

// Keeper returns the one for this game.
func (t *Tools) Keeper() *Keeper { return t.keeper }

// Test keeps the turn so many before the last. The name and the mod's id may be empty, to have them chosen.
func (k *Keeper) Test(back int, name, modID string) (Kept, error) {
	k.session.Touch() // the test shows what is hidden
	played, err := k.playAgain(back)
	if err != nil {
		return Kept{}, err
	}
	mod, err := k.choose(modID, func(mod string) bool {
		return slices.ContainsFunc(played.Commands, func(c keep.Command) bool {
			return c.Trace.Has(func(l *report.Line) bool { return l.Place.Mod == mod })
		})
	})
	if err != nil {
		return Kept{}, err
	}
	played.Mod, played.IsGame = mod.ID, mod.ID == k.session.Code().GameID()
	name = cmp.Or(phrase.Line(strings.TrimSpace(name)), played.Title())
	text, err := k.writeTest(played, name, mod)
	if err != nil {
		return Kept{}, fmt.Errorf("no test was written: %w", err)
	}
	path, err := k.keptFolder(mod).put("tests", cmp.Or(keep.Slug(name), "turn"), func(string) (string, bool) { return text, true })
	advice := "It passes now."
	if k.Receive == nil && mod.Location() != "" {
		advice = fmt.Sprintf("It passes now. Run it with: waydown test %s", mod.Origin)
	}
	return Kept{path, text, advice}, err
}

func (k *Keeper) playAgain(back int) (*keep.Turn, error) {
	s := k.session
	entries, err := turnAt(s, back)
	if err != nil {
		return nil, err
	}
	played := &keep.Turn{}
	return played, s.Aside(entries[0].Before, func() (err error) {
		played.After = s.Game().World
		played.Before, err = world.Restore(played.After.Snapshot(), s.Code().Catalog)
		if err != nil {
			return err
		}
		played.Before.Rebind(s.Code().Catalog)
		for _, entry := range entries {
			command, logged := keep.Command{Command: entry.Command}, played.After.Log.Count()
			command.Trace, command.Result = observe(s, entry.Command)
			command.Messages = keep.Said(played.After, logged)
			played.Commands = append(played.Commands, command)
		}
		return nil
	})
}

// choose returns the mod with an id. Without one, it is the last loaded that a test is true of, or else the last loaded.
// One that was named at the start comes before any that is installed.
func (k *Keeper) choose(id string, fits func(mod string) bool) (*mods.Mod, error) {
	loaded := k.session.Code().Program.Mods
	if id != "" {
		if i := slices.IndexFunc(loaded, func(mod *mods.Mod) bool { return mod.ID == id }); i >= 0 {
			return loaded[i], nil
		}
		return nil, fmt.Errorf("mod %.64q is not loaded", id)
	}
	rank := func(mod *mods.Mod) (rank int) {
		if mod != loaded[0] && fits(mod.ID) {
			rank += 2
		}
		if !k.session.Config.Home.Installs(mod) && (mod != loaded[0] || mod.Location() != "") {
			rank++
		}
		return rank
	}
	chosen := loaded[0]
	for _, mod := range loaded[1:] {
		if rank(mod) >= rank(chosen) {
			chosen = mod
		}
	}
	return chosen, nil
}

// writeTest tries its drafts in a session of its own, which has the mods that `waydown test` would load.
func (k *Keeper) writeTest(played *keep.Turn, name string, mod *mods.Mod) (string, error) {
	sources := k.session.Code().Sources()
	all := sources.Required
	sources.Required = nil
	if !played.IsGame {
		sources.Required = append(mods.Needed([]*mods.Mod{mod}, all), mod)
	}
	for _, other := range all {
		if !slices.Contains(sources.Required, other) {
			played.Absent = append(played.Absent, other.ID)
		}
	}
	var printed []string
	trials, err := Open(context.Background(), session.Config{
		Dev: true, Yield: k.session.Config.Yield,
		Read:  func() (code.Sources, error) { return sources, nil },
		Print: func(line string) { printed = append(printed, line) },
	})
	if err != nil {
		return "", notice.Explain(err)
	}
	text, err := keep.Test(played, name, func(source string) ([]string, error) {
		printed = nil
		err := runTest(trials.session, mod, source)
		return printed, err
	})
	if err == nil {
		return text, nil
	}
	if k.session.Code().Declared() > 0 {
		err = fmt.Errorf("%w\nA test lacks what was defined at the console", err)
	}
	for _, other := range played.Absent {
		err = fmt.Errorf("%w\nA test of %s runs without %s, which it does not depend on", err, mod.ID, other)
	}
	return "", err
}

func runTest(s *session.Session, mod *mods.Mod, source string) error {
	driver := s.Runtime.NewDriver(mod)
	err := cmp.Or(s.Reset(0), driver.Run(mods.File{Path: "tests/kept.lua", Name: "the test", Text: source}, keptSteps))
	if err == nil {
		err = driver.RunTest(driver.Tests[0], keptSteps)
	}
	if err != nil {
		return errors.New(strings.Join(strings.Fields(notice.Explain(err).Message), " "))
	}
	for _, n := range s.Notices.All() {
		if n.Kind == notice.Fault {
			return errors.New(n.Summary())
		}
	}
	return nil
}

// Vault keeps a part of the hero's level. The mod's id may be empty, to have it chosen.
func (k *Keeper) Vault(name, modID string, selection keep.Selection) (kept Kept, err error) {
	w := k.session.Game().World
	if area := selection.Area; area.Empty() || area.Intersect(w.Current().Bounds()) != area {
		return kept, fmt.Errorf("a vault is at least one cell, within the level's %d by %d", w.Current().Bounds().Width, w.Current().Bounds().Height)
	}
	if keep.Slug(name) == "" {
		return kept, errors.New("a vault's name needs a letter from a to z, or a digit")
	}
	mod, err := k.choose(modID, func(string) bool { return false })
	if err != nil {
		return kept, err
	}
	prefix := mod.ID + ":"
	if mod.ID == k.session.Code().GameID() {
		prefix = ""
	}
	kept.Path, err = k.keptFolder(mod).put("vaults", keep.Slug(name), func(stem string) (string, bool) {
		kept.Text, kept.Advice = keep.Vault(w, selection, prefix+stem), "To use it, copy it into your mod."
		if k.Receive != nil {
			kept.Advice = fmt.Sprintf("To use it, add this line to your mod: require %q", "vaults."+stem)
		} else if mod.IsFolder() {
			kept.Advice = fmt.Sprintf("To use it, add this line to %s: require %q", mod.Entry().Name, "vaults."+stem)
		}
		return kept.Text, w.Catalog().Definition(catalog.Vaults, prefix+stem) == nil
	})
	return kept, err
}

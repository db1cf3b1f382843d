//go:build js

package main

import (
	"context"
	"encoding/json"
	"io"
	"os"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/engine/window"
	"github.com/waydown-game/waydown/scripts"
)

// launch is what the site wants played.
type launch struct {
	// Replay is the path of one to watch. The rest is then ignored.
	Replay string
	// Dev is set for the playground, whose requests may change the mod.
	Dev bool
	// Mod is the path of a mod or a game to load, if any.
	Mod string
	// Seed starts a run at once, and Continue takes up the saved run of that name.
	Seed     *uint64 `json:",string"`
	Continue string
}

func runSite(thread *thread) error {
	var wanted launch
	if err := json.Unmarshal([]byte(thread.page.Get("launch").String()), &wanted); err != nil {
		return err
	}
	setup := modkit.Setup{Packaged: scripts.Base, Installed: true, Out: os.Stdout, Err: io.Discard}
	s := &server{page: thread.page, draft: wanted.Mod}
	if wanted.Replay != "" {
		playback, err := setup.Replay(wanted.Replay, false)
		if err != nil {
			return err
		}
		return window.Watch(context.Background(), playback, window.Options{Each: s.serve})
	}

	options := modkit.PageOptions{Continue: wanted.Continue, Keep: s.keep, PlayOptions: modkit.PlayOptions{
		Dev: wanted.Dev, Seed: wanted.Seed, Yield: thread.yield,
		Notify: func(n engine.Notice) { thread.page.Call("notice", problemOf(n)) },
	}}
	if wanted.Dev || wanted.Mod != "" {
		options.DraftPath = func() string { return s.draft }
	}
	var err error
	s.gameID, err = gameOf(wanted.Mod)
	if err != nil {
		return err
	}
	s.game, err = setup.PlayInPage(options)
	if err != nil {
		return err
	}
	return show(s.game, thread, s.serve)
}

// gameOf returns the id of the game at a path. It is empty for a mod and for no path, which mean the packaged game.
func gameOf(path string) (string, error) {
	if path == "" {
		return "", nil
	}
	contents, err := modkit.Inspect(path)
	if err != nil || contents.Kind != "game" {
		return "", err
	}
	return contents.ID, nil
}

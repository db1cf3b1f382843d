//go:build js

// Command web is the game in a browser. It talks to the object that assets/web/frame.js leaves in the global `page`:
//
//	page.next()         the next request, or undefined; see playground.serve
//	page.notice(n)      takes a problem with the scripts or the saves
//	page.rest(resume)   lets the browser work, and then calls resume
//	page.save           is set by this program, to be called when the page may be about to go
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"syscall/js"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/modkit"
	"github.com/waydown-game/waydown/engine/window"
	"github.com/waydown-game/waydown/scripts"
)

func main() {
	if err := run(js.Global().Get("page")); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(page js.Value) error {
	thread := newThread(page)
	playground := &playground{page: page}
	setup := modkit.Setup{Packaged: scripts.Base, Installed: true, Out: os.Stdout, Err: io.Discard}
	game, err := setup.Play(modkit.PlayOptions{
		Dev:    true,
		Draft:  func() string { return playground.draft },
		Notify: func(n engine.Notice) { page.Call("notice", problemOf(n)) },
		Yield:  thread.yield,
	})
	if err != nil {
		return err
	}
	playground.game = game
	saver := &saver{game: game, thread: thread}
	page.Set("save", js.FuncOf(func(js.Value, []js.Value) any {
		saver.saveAtOnce()
		return nil
	}))
	err = window.Run(context.Background(), game, window.Options{Each: func(screen *window.Screen) {
		thread.beginFrame()
		playground.serve(screen)
		saver.saveIfDue()
	}})
	if err == nil {
		_ = game.Close() // the player has been told of a failure to save, and has quit anyway
	}
	return err
}

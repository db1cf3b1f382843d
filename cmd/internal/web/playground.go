//go:build js

package main

import (
	"context"
	_ "embed" // for give.lua
	"errors"
	"fmt"
	"math/rand/v2"
	"syscall/js"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/window"
)

//go:embed give.lua
var giveScript string

// seedLimit keeps a seed as short as those of the title screen.
const seedLimit = 1_000_000_000

// playground carries out what the page asks for, between frames.
type playground struct {
	page js.Value
	game *engine.Game
	// draft is the text of the mod in force.
	draft string
}

// serve takes a request of the form { kind, text, answer(result) }. A result has `problems`, and may have a `value`.
// It takes one in each frame, so that the screen has caught up before the next.
func (p *playground) serve(screen *window.Screen) {
	request := p.page.Call("next")
	if request.IsUndefined() {
		return
	}
	value, err := p.do(screen, request.Get("kind").String(), request.Get("text").String())
	request.Call("answer", map[string]any{"value": value, "problems": problemsOf(err)})
}

func (p *playground) do(screen *window.Screen, kind, text string) (value any, err error) {
	switch kind {
	case "apply":
		return nil, p.apply(text)
	case "give":
		return nil, p.give(text)
	case "press":
		if err := p.game.View().Err; errors.Is(err, engine.ErrNoRun) {
			return nil, errors.New("no game is under way yet")
		}
		screen.Press(text)
		return nil, nil
	case "describe":
		return p.describe(), nil
	}
	return nil, fmt.Errorf("unknown request %q", kind)
}

func (p *playground) apply(text string) error {
	before := p.draft
	p.draft = text
	err := p.game.Reload(context.Background())
	if err != nil {
		p.draft = before // for a later dev.reload()
	}
	return err
}

// give starts a run if there is none. Saved runs stay as they are.
func (p *playground) give(thing string) error {
	if errors.Is(p.game.View().Err, engine.ErrNoRun) {
		if err := p.game.Restart(context.Background(), rand.Uint64N(seedLimit)); err != nil {
			return err
		}
	}
	_, err := p.game.Eval(context.Background(), giveScript, thing)
	return err
}

// describe returns what the hero knows, in words, or nil at the title screen.
func (p *playground) describe() any {
	view := p.game.View()
	if view.Err != nil {
		return nil
	}
	var pack, messages []any
	for _, thing := range view.Pack {
		pack = append(pack, thing.Name)
	}
	events, _ := p.game.Events(0) // it fails only as View does
	for _, event := range events {
		if event.Text != "" {
			messages = append(messages, event.Text)
		}
	}
	return map[string]any{
		"seed": fmt.Sprint(view.Seed), "turn": view.Turn, "x": view.Hero.At.X, "y": view.Hero.At.Y,
		"over": view.Outcome != nil, "pack": pack, "messages": messages,
	}
}

// problemsOf lists the mistakes in an error, which may have several.
func problemsOf(err error) (problems []any) {
	if err == nil {
		return nil
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			problems = append(problems, problemsOf(part)...)
		}
		return problems
	}
	notice := engine.Notice{Kind: "error", Message: err.Error()}
	if e, ok := errors.AsType[*engine.ScriptError](err); ok {
		notice.File, notice.Line, notice.Message, notice.Traceback = e.File, e.Line, e.Message, e.Traceback
	}
	return []any{problemOf(notice)}
}

func problemOf(n engine.Notice) map[string]any {
	var traceback []any
	for _, line := range n.Traceback {
		traceback = append(traceback, line)
	}
	return map[string]any{"kind": string(n.Kind), "file": n.File, "line": n.Line, "message": n.Message, "traceback": traceback}
}

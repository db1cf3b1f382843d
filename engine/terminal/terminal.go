// Package terminal plays a game in a terminal, with tcell. It has the same screens, keys and saves as package window.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/gdamore/tcell/v3"
	"golang.org/x/term"

	"github.com/waydown-game/waydown/engine"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/ui"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
	"github.com/waydown-game/waydown/engine/internal/ui/sound"
	"github.com/waydown-game/waydown/engine/internal/ui/sound/device"
	"github.com/waydown-game/waydown/engine/modkit"
)

// Options say how a game is shown. The zero Options are fine.
type Options struct {
	// Silent keeps it from opening the sound device.
	Silent bool
}

// ErrNoTerminal is the error of [Run] and [Watch] where input or output is not a terminal that can show the game.
var ErrNoTerminal = errors.New("there is no terminal to play in")

// framePause is between the frames of an animation.
const framePause = 25 * time.Millisecond

// Run takes the terminal over and plays until the player quits, the terminal is gone or ctx ends. However it
// returns, even in a panic, the terminal is as it was.
func Run(ctx context.Context, game *engine.Game, options Options) error {
	screens, err := ui.New((*devtools.Tools)(game))
	if err != nil {
		return err
	}
	return show(ctx, screens, options)
}

// Watch is [Run] for a replay.
func Watch(ctx context.Context, playback *modkit.Playback, options Options) error {
	screens, err := ui.Watch((*devtools.Playback)(playback))
	if err != nil {
		return err
	}
	return show(ctx, screens, options)
}

func show(ctx context.Context, screens *ui.UI, options Options) error {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) || os.Getenv("TERM") == "dumb" {
		return ErrNoTerminal
	}
	// Asked for its size, tmux up to 3.3 gives the width as the height, and tcell then confines the mouse to that.
	name := os.Getenv("TERM")
	multiplexed := os.Getenv("TMUX") != "" || strings.HasPrefix(name, "tmux") || strings.HasPrefix(name, "screen")
	screen, err := tcell.NewTerminfoScreen(tcell.OptNegotiation(!multiplexed), tcell.OptAdvancedKeys(true))
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNoTerminal, err)
	}
	defer screen.Fini()
	screen.EnableMouse()
	screen.EnablePaste()
	screen.EnableFocus()
	if !options.Silent {
		mixer := sound.NewMixer()
		screens.Hear(mixer)
		defer device.Open(mixer)()
	}
	t := &terminal{ui: screens, painter: newPainter(screen)}
	return t.play(ctx)
}

type terminal struct {
	ui *ui.UI
	*painter
	keyboard keyboard
	detector repeatDetector
	// answered is when the last key had been dealt with.
	answered time.Time
	// buttons are those of the mouse that are down. pasted is set between the start and the end of a paste.
	buttons tcell.ButtonMask
	pasted  *strings.Builder
	gone    bool
}

func (t *terminal) play(ctx context.Context) error {
	events := t.screen.EventQ()
	stale := true
	// event is the input that has come and not been taken yet.
	var event tcell.Event
	for !t.ui.Finished() && !t.gone {
		err := t.ui.Use(func() {
			stale = t.ui.Tick(time.Now()) || stale
			if event != nil {
				stale = t.take(event) || stale
				stale = t.ui.Tick(time.Now()) || stale
				event = nil
			}
			// Input that waits is taken first, so that a slow terminal never falls behind the keys.
			if stale && len(events) == 0 {
				t.paint(t.ui.Canvas)
				stale = false
			}
		})
		next, pause := events, t.pause()
		switch {
		case errors.Is(err, engine.ErrBusy):
			next, pause = nil, framePause // a host has the game, so the input waits
		case err != nil:
			return err
		case t.ui.Finished() || t.gone:
			return nil
		}
		select {
		case <-ctx.Done():
			return nil
		case event = <-next:
			t.gone = event == nil
		case <-time.After(pause):
		}
	}
	return nil
}

func (t *terminal) pause() time.Duration {
	if t.ui.Watcher() != nil {
		return framePause // a tick costs no more than asking
	}
	return max(t.ui.Pause(), framePause)
}

// take reports whether there is anything new to draw.
func (t *terminal) take(event tcell.Event) bool {
	switch event := event.(type) {
	case *tcell.EventKey:
		return t.press(event)
	case *tcell.EventMouse:
		return t.point(event)
	case *tcell.EventPaste:
		if event.Start() {
			t.pasted = &strings.Builder{}
		} else if t.pasted != nil {
			t.ui.Paste(t.pasted.String())
			t.pasted = nil
		}
	case *tcell.EventFocus:
		return t.ui.Focus(event.Focused)
	case *tcell.EventResize:
		t.screen.Sync()
	case *tcell.EventError:
		t.gone = true
	}
	return true
}

// press reports whether there is anything new to draw.
func (t *terminal) press(event *tcell.EventKey) bool {
	if !event.Pressed() {
		return false
	}
	if t.pasted != nil {
		t.pasted.WriteString(textOf(event))
		return false
	}
	stroke := t.keyboard.strokeOf(event, t.screen.KeyboardProtocol())
	if stroke.Key == "" {
		return false
	}
	// Escape and a quick key after it arrive as that key with Alt, except in kitty's protocol.
	if t.screen.KeyboardProtocol() != tcell.KittyKeyboard && event.Modifiers()&(tcell.ModAlt|tcell.ModCtrl) == tcell.ModAlt {
		t.ui.Press(input.Escape)
	}
	switch key := t.ui.Resolve(stroke); {
	case key == "ctrl+c" && !t.ui.Typing():
		t.ui.Interrupt()
	case key == "ctrl+l" && !t.ui.Binds(key):
		t.screen.Sync()
	case key == "ctrl+z" && !t.ui.Binds(key) && canSuspend:
		t.suspend()
	case !t.detector.repeats(key, event.When()) || t.ui.Typing():
		t.ui.Focus(true) // a terminal may tell of losing it and not of getting it back
		t.ui.Press(key)
	case event.When().Before(t.answered) && len(t.screen.EventQ()) > 0:
		return false // repeats that pile up during a slow turn would carry the hero on after the key is let go
	default:
		t.ui.Repeat(key)
	}
	t.answered = time.Now()
	return true
}

// suspend gives the terminal back to the shell until that continues the game.
func (t *terminal) suspend() {
	t.ui.Suspend()
	if t.screen.Suspend() == nil {
		stopProcess()
		t.gone = t.screen.Resume() != nil
	}
	t.ui.Focus(true)
}

func (t *terminal) point(event *tcell.EventMouse) bool {
	pointer, pressed := t.locate(event.Position()), event.Buttons()&^t.buttons
	t.buttons = event.Buttons() & (tcell.ButtonPrimary | tcell.ButtonSecondary)
	switch {
	case pressed&tcell.ButtonPrimary != 0:
		pointer.Action = input.Click
	case pressed&tcell.ButtonSecondary != 0:
		pointer.Action = input.RightClick
	case pressed&tcell.WheelUp != 0:
		pointer.Action = input.WheelUp
	case pressed&tcell.WheelDown != 0:
		pointer.Action = input.WheelDown
	default:
		pointer.Held = t.buttons&tcell.ButtonPrimary != 0
	}
	return t.ui.Point(pointer)
}

package turn

import (
	"errors"
	"fmt"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/world"
)

// maxStrikes is how many faults in a row switch a callback off. Running out of steps does so at once, since
// each time costs the player a pause.
const maxStrikes = 3

// Notice tells the player of a script's fault, or of what was done about one.
type Notice struct {
	diag.Position
	Message string
	// Callback names the callback at fault, if one is to blame.
	Callback  string
	Traceback []diag.Frame
	// Fault is set for the fault itself.
	Fault bool
}

// Referee keeps count of which callbacks fail, so that the player can always go on.
type Referee struct {
	game  *Game
	world *world.World
	// pending has the counts that changed during this command. They reach the world after any undo.
	pending map[string]int
	// muted has the counts from drawing, which must never change the game.
	muted    map[string]int
	watching bool
	// blamed is the last fault that found its culprit. The callbacks that it passes through are innocent.
	blamed  *diag.Error
	culprit *catalog.Func
	// verdicts wait until the fault that caused them has been reported.
	verdicts []Notice
	// spent is by mod, since the last command or look.
	spent    map[string]effort
	obstacle obstacle
}

// strikeKey identifies a callback. One that many types inherit is judged for each type apart.
func strikeKey(fn *catalog.Func, subject string) string {
	key := fn.Place.Mod + ": " + fn.Name
	if subject != "" && fn.Previous == nil {
		return key + " for " + subject
	}
	// One mod may patch the same callback twice.
	return key + strings.Repeat("+", fn.Repeats)
}

func (r *Referee) faultless() bool {
	return len(r.pending) == 0 && len(r.muted) == 0 && !r.world.Strikes.Any()
}

func (r *Referee) strikes(fn *catalog.Func, subject string) int {
	if r.faultless() {
		return 0
	}
	count := r.strikesOf(strikeKey(fn, subject))
	if subject != "" && fn.Previous == nil {
		return max(count, r.strikesOf(strikeKey(fn, everyType)))
	}
	return count
}

func (r *Referee) strikesOf(key string) int {
	count, changed := r.pending[key]
	if !changed {
		count = r.world.Strikes.Of(key)
	}
	if r.watching {
		return max(count, r.muted[key])
	}
	return count
}

func (r *Referee) setStrikes(fn *catalog.Func, subject string, count int) {
	counts := &r.pending
	if r.watching {
		counts = &r.muted
	}
	if *counts == nil {
		*counts = map[string]int{}
	}
	(*counts)[strikeKey(fn, subject)] = count
}

// standIn returns fn, or what it wrapped or replaced if it is switched off.
func (r *Referee) standIn(fn *catalog.Func, subject string) *catalog.Func {
	for fn.Previous != nil && r.strikes(fn, subject) >= maxStrikes {
		fn = fn.Previous
	}
	return fn
}

// live reports whether a callback is there to be called. An essential one is, however often it has failed.
func (r *Referee) live(fn *catalog.Func, subject string) bool {
	if fn == nil {
		return false
	}
	fn = r.standIn(fn, subject)
	if fn.Essential || r.strikes(fn, subject) < maxStrikes {
		return true
	}
	world.Note(r.world, SwitchedOff{fn})
	return false
}

// SwitchedOff reports whether a callback is passed over, having failed too often.
func (r *Referee) SwitchedOff(fn *catalog.Func, subject string) bool {
	return (fn.Previous != nil || !fn.Essential) && r.strikes(fn, subject) >= maxStrikes
}

// Live is live for a callback that a script has read from a type and calls itself.
func (r *Referee) Live(fn *catalog.Func) bool { return r.live(fn, "") }

// Supervise runs a callback, or its stand-in, through run, and counts the result for or against it.
func (r *Referee) Supervise(fn *catalog.Func, subject string, run func(*catalog.Func) error) error {
	wanted := fn
	fn = r.standIn(fn, subject)
	start, strikes := r.game.scripts.Used(), r.strikes(fn, subject)
	err := world.Observe(r.world, Call{fn, wanted}, func() error { return r.allowed(fn, run) })
	if err == nil {
		// A call within which the same callback failed, as one that calls itself without end does, is no success.
		if strikes > 0 && r.strikes(fn, subject) == strikes {
			r.setStrikes(fn, subject, 0)
		}
		return nil
	}
	var fault *diag.Error
	switch {
	case !errors.As(err, &fault) || fault == r.blamed || fault.Cancelled:
	case fault.Kind == diag.OutOfSteps && r.game.calls > 0 && r.game.scripts.Used()-start < r.game.scripts.Budget()/2:
		return err // the steps ran out here, but a caller spent most of them
	default:
		r.blame(fn, subject, fault)
	}
	r.noteObstacle(err, fn, subject)
	return err
}

func (r *Referee) nested(fn *catalog.Func, run func(*catalog.Func) error) error {
	r.game.calls++
	defer func() { r.game.calls-- }()
	if r.game.Trace != nil {
		defer r.game.Trace.measure(r.game.scripts, fn)()
	}
	return run(fn)
}

func (r *Referee) blame(fn *catalog.Func, subject string, fault *diag.Error) {
	r.blamed, r.culprit = fault, fn
	before := r.strikes(fn, subject)
	if before >= maxStrikes {
		return
	}
	if fault.Kind == diag.Runtime && before+1 < maxStrikes {
		r.setStrikes(fn, subject, before+1)
		return
	}
	r.switchOff(fn, subject)
}

func (r *Referee) switchOff(fn *catalog.Func, subject string) {
	r.setStrikes(fn, subject, maxStrikes)
	switch {
	case fn.Previous != nil:
		r.verdict(fn, "%s keeps failing, so it is switched off and the one from %q is used", fn.Name, fn.Previous.Place.Mod)
	case !fn.Essential:
		r.verdict(fn, "%s keeps failing, so it is switched off", fn.Name)
	}
}

func (r *Referee) verdict(fn *catalog.Func, format string, args ...any) {
	r.verdicts = append(r.verdicts, Notice{Position: fn.Place, Message: fmt.Sprintf(format, args...)})
}

func (r *Referee) reportFault(fault *diag.Error) { r.game.report(r.NoticeOf(fault)) }

// NoticeOf words a fault for the player.
func (r *Referee) NoticeOf(fault *diag.Error) Notice {
	notice := Notice{Position: fault.Position, Message: fault.Message, Traceback: fault.Traceback, Fault: true}
	if fault == r.blamed {
		notice.Mod, notice.Callback = r.culprit.Place.Mod, r.culprit.Name
	}
	return notice
}

// Settle writes the referee's counts into the world, once nothing more will be undone.
func (r *Referee) Settle() {
	for key, count := range r.pending {
		r.world.Strikes.Set(key, count)
	}
	clear(r.pending)
	clear(r.spent)
	r.announceVerdicts()
}

func (r *Referee) announceVerdicts() {
	for _, verdict := range r.verdicts {
		r.game.report(verdict)
	}
	r.verdicts = nil
}

// ClearFaults switches every callback on again, as new code deserves.
func (r *Referee) ClearFaults() {
	*r = Referee{game: r.game, world: r.world}
	if r.world.Strikes.Any() {
		r.world.Strikes.Clear()
	}
}

// Watch runs work for an interface: whatever fails in it is left out of the picture, and the game stays as it is.
func (g *Game) Watch(work func()) {
	outer := g.Referee.watching
	g.Referee.watching = true
	work()
	g.Referee.watching = outer
	if g.calls == 0 {
		clear(g.Referee.spent)
		g.Referee.announceVerdicts()
	}
}

// hopeless reports whether a fault came from a callback that cannot be switched off and has had all its chances.
func (r *Referee) hopeless(err error) bool {
	return errors.Is(err, r.blamed) && r.culprit.Essential && r.culprit.Previous == nil && r.strikes(r.culprit, "") >= maxStrikes
}

// contain runs work as a transaction of its own, whose refusal or fault stops nothing else.
// It returns only a failure that must end the enclosing call too.
func (r *Referee) contain(work func() error) error { return r.absorb(r.game.atomically(work)) }

// absorb reports a fault and returns nil, unless nothing can go on after it: the steps of a call that is still
// running are spent, or a backstop has fired.
func (r *Referee) absorb(err error) error {
	fault, ok := errors.AsType[*diag.Error](err)
	if !ok {
		return nil
	}
	if fault.Kind == diag.Backstop && !r.watching || fault.Kind == diag.OutOfSteps && r.game.calls > 0 {
		return err
	}
	r.reportFault(fault)
	return nil
}

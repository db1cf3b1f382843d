package bind

import (
	"math"
	"slices"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// A question changes nothing, so its answer holds for as long as all that it read is the same. Each read is kept
// with its value and compared when the question is asked again, which is why an undo or a load needs no care here.
// An answer that is used again costs the steps that it took, so no script can tell, and neither can a replay.

const (
	// maxKeptSteps bounds what all the kept answers took, and with it their memory.
	maxKeptSteps = 500_000
	// keepingSteps stands for the memory of an answer that took next to none.
	keepingSteps = 50
	maxAsked     = 4
	// Noting reads takes time. After so many misses in a row, it is only done now and then.
	patience, retryEvery = 2, 8
)

// answers are those of one run under one catalog.
type answers struct {
	vm      *sandbox.VM
	host    Host
	off     bool
	game    *turn.Game
	catalog *catalog.Catalog
	kept    map[topic]*keptAnswer
	steps   int64

	// reads are those of the questions now running, the outermost's first.
	reads []read
	// running counts those questions, and entity is the last whose type the innermost has read.
	running int
	entity  *world.Entity

	reused int
}

// read reports whether something is still as a question found it.
type read func() bool

// topic has room for one answer: that to the other arguments that came last.
type topic struct {
	// One of these two is set.
	fn      *catalog.Func
	stat    *catalog.Stat
	subject *world.Entity
}

type keptAnswer struct {
	turn.Answer
	stat  float64
	args  arguments
	reads []read
	cost  sandbox.Cost
	// copying is the steps that were spent after the call, on reading what it returned.
	copying int
	// misses counts the times in a row that the topic's answer was of no use.
	misses int
}

func (k *keptAnswer) steps() int64 {
	return keepingSteps + k.cost.Steps + int64(k.copying+len(k.reads))
}

func (k *keptAnswer) isSameStat(other *keptAnswer) bool {
	return math.Float64bits(k.stat) == math.Float64bits(other.stat) && k.cost == other.cost && k.isFor(&other.args)
}

func (k *keptAnswer) isFor(args *arguments) bool {
	for i := range args {
		if !identical(k.args[i], args[i]) {
			return false
		}
	}
	return true
}

func (k *keptAnswer) readsHold() bool {
	for _, same := range k.reads {
		if !same() {
			return false
		}
	}
	return true
}

// identical is == that tells 0 from -0, as a script can.
func identical(a, b any) bool {
	if a, ok := a.(float64); ok {
		b, ok := b.(float64)
		return ok && math.Float64bits(a) == math.Float64bits(b)
	}
	return a == b
}

// KeepAnswers says whether answers are kept, as they are at first. That changes nothing but the time taken.
func (r *Runtime) KeepAnswers(keep bool) { r.answers.off = !keep }

// AnswersReused counts the calls that kept answers have spared.
func (r *Runtime) AnswersReused() int { return r.answers.reused }

func (a *answers) forget() { a.game, a.catalog, a.kept, a.steps = nil, nil, nil, 0 }

// Ask implements turn.Scripts.
func (r *Runtime) Ask(fn *catalog.Func, results int, args ...any) (*turn.Answer, error) {
	var asked arguments
	key := topic{fn: fn, subject: asked.read(args)}
	kept, worthKeeping := r.answers.recall(key, &asked)
	if kept != nil {
		return &kept.Answer, nil
	}
	if !worthKeeping {
		values, err := r.Call(fn, results, args...)
		return &turn.Answer{Values: values}, err
	}
	fresh := &keptAnswer{args: asked}
	var buffer [maxAsked]lua.LValue
	values := r.appendValues(buffer[:0], args)
	err := r.answers.work(key, fresh, func() error {
		returned, err := r.invoke(fn, values)
		if err != nil {
			return err
		}
		used := r.vm.Budget.Used()
		fresh.Values, err = r.plainResults(fn, results, returned)
		fresh.copying = int(r.vm.Budget.Used() - used)
		return err
	})
	return &fresh.Answer, err
}

// askStat is Game.Stat for a script. Inside a callback, the modifiers share its budget and count against no mod's
// allowance, so their result can be kept as one answer.
func askStat(c call, owner *world.Entity, stat *catalog.Stat, context lua.LValue) (float64, error) {
	game := c.r.host.Game()
	if !game.Busy() {
		return game.Stat(owner, stat, context)
	}
	var asked arguments
	key := topic{stat: stat, subject: asked.read([]any{owner, context})}
	kept, worthKeeping := c.r.answers.recall(key, &asked)
	if kept != nil {
		return kept.stat, nil
	}
	if !worthKeeping {
		return game.Stat(owner, stat, context)
	}
	fresh := &keptAnswer{args: asked}
	err := c.r.answers.work(key, fresh, func() (err error) {
		c.r.answers.noteType(owner)
		noted(c, owner, (*world.Entity).ContentsRevision)
		fresh.stat, err = game.Stat(owner, stat, context)
		return err
	})
	return fresh.stat, err
}

// recall returns an answer that still holds, and pays for it. Otherwise it says whether to keep the next.
func (a *answers) recall(key topic, asked *arguments) (kept *keptAnswer, worthKeeping bool) {
	if key.subject == nil || !a.mayKeep() {
		return nil, false
	}
	kept = a.kept[key]
	switch {
	case kept == nil:
		return nil, true
	case !kept.isFor(asked) || !kept.readsHold() || !a.vm.Budget.Pay(kept.cost):
		kept.misses++
		return nil, kept.misses <= patience || kept.misses%retryEvery == 0
	}
	a.vm.Budget.Spend(kept.copying)
	if a.noting() {
		a.dependOn(key, kept)
	}
	kept.misses = 0
	a.reused++
	return kept, false
}

// work fills an answer in, and keeps it if it can be used again.
func (a *answers) work(key topic, answer *keptAnswer, fill func() error) error {
	first := len(a.reads)
	a.running, a.entity = a.running+1, nil
	receipt := a.vm.Budget.StartCost()
	err := fill()
	cost, repeatable := a.vm.Budget.EndCost(receipt)
	if err == nil && repeatable && a.mayKeep() {
		cost.Steps -= int64(answer.copying)
		answer.cost, answer.reads = cost, slices.Clone(a.reads[first:])
		a.keep(key, answer)
		if key.stat != nil && a.noting() {
			a.reads, a.entity = a.reads[:first], nil
			a.dependOn(key, answer)
		}
	}
	a.running--
	if a.running == 0 {
		clear(a.reads)
		a.reads, a.entity = a.reads[:0], nil
	}
	return err
}

// dependOn makes the running question's answer depend on one that it has used. A stat often comes out the same after
// what it read has changed, as strength does while food runs down. The later answer then does as well.
func (a *answers) dependOn(key topic, used *keptAnswer) {
	if key.stat == nil {
		a.reads = append(a.reads, used.reads...)
		return
	}
	a.reads = append(a.reads, func() bool {
		if latest := a.kept[key]; latest != nil && latest != used && latest.isSameStat(used) {
			used = latest
		}
		return used.readsHold()
	})
}

// mayKeep reports whether a question's answer follows from its arguments and its reads alone.
func (a *answers) mayKeep() bool {
	game := a.host.Game()
	if a.off || !a.vm.Watcher.Settled() || a.vm.Debugged() || !game.Ordinary() {
		return false
	}
	if game != a.game || game.Catalog() != a.catalog {
		a.forget()
		a.game, a.catalog = game, game.Catalog()
	}
	return true
}

func (a *answers) keep(key topic, answer *keptAnswer) {
	if answer.steps() > maxKeptSteps/4 {
		return
	}
	if old := a.kept[key]; old != nil {
		a.steps, answer.misses = a.steps-old.steps(), old.misses
	}
	if a.kept == nil || a.steps > maxKeptSteps {
		a.kept, a.steps = map[topic]*keptAnswer{}, 0
	}
	a.kept[key] = answer
	a.steps += answer.steps()
}

// arguments are those of a question, in a form that can be compared later.
type arguments [maxAsked]any

// read returns the entity that comes first. It returns nil if there is none, or if one of them is a table or the like.
func (plain *arguments) read(args []any) *world.Entity {
	if len(args) == 0 || len(args) > maxAsked {
		return nil
	}
	for i, arg := range args {
		switch value := arg.(type) {
		case nil, *lua.LNilType:
		case *world.Entity, float64, lua.LBool:
			plain[i] = arg
		case lua.LNumber:
			plain[i] = data.Number(float64(value))
		case lua.LString:
			if len(value) > ordinarySize {
				return nil
			}
			plain[i] = arg
		case *lua.LUserData:
			handle, isEntity := value.Value.(*entityHandle)
			if !isEntity || handle.last == nil || !handle.last.Exists() {
				return nil
			}
			plain[i] = handle.last
		default:
			return nil
		}
	}
	subject, _ := plain[0].(*world.Entity)
	return subject
}

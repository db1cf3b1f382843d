package world

import (
	"fmt"
	"math"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/schedule"
)

// MaxTimers bounds one entity's timers.
const MaxTimers = 100

// Timer is a call that falls due on the clock of its entity's level.
type Timer struct {
	Serial uint64
	Due    schedule.Time
	// Callback names one of the entity's type's. Without one, the entity's time is up and it is removed.
	Callback string
	Data     any
}

// Job is something that falls due: one of an entity's timers, or else its turn.
type Job struct {
	Entity data.Ref
	Timer  uint64
}

// Schedule is the run's time. It keeps each level's queue in step with the entities' turns and timers.
type Schedule struct {
	world     *World
	now       schedule.Time
	lastTimer uint64
}

// SetTurn sets what [World.Turn] returns, for a world that has yet to begin.
func (s *Schedule) SetTurn(turn int) { set(s.world, &s.now, schedule.Time(turn)*schedule.Turn) }

// At the same moment, timers fire first and oldest first, then actors act oldest first, and the hero acts last.
const (
	firstActorOrder = 1 << 62
	heroOrder       = math.MaxUint64
)

// enqueue makes a level's queue agree with an entity's turn and timers, or drops them from it.
func (s *Schedule) enqueue(e *Entity, present bool) {
	s.enqueueTurn(e, present)
	for _, timer := range e.timers {
		e.enqueueTimer(timer, present)
	}
}

func (s *Schedule) enqueueTurn(e *Entity, present bool) {
	switch {
	case e == s.world.hero:
		e.enqueueJob(Job{Entity: e.id}, e.nextTurn, heroOrder, present)
	case e.kind.Acts():
		e.enqueueJob(Job{Entity: e.id}, e.nextTurn, firstActorOrder+uint64(e.id), present && !e.suspended)
	}
}

func (e *Entity) enqueueTimer(timer Timer, present bool) {
	e.enqueueJob(Job{e.id, timer.Serial}, timer.Due, timer.Serial, present)
}

func (e *Entity) enqueueJob(job Job, at schedule.Time, order uint64, wanted bool) {
	if wanted {
		e.Level().queue.Put(schedule.Entry[Job]{Key: job, At: at, Order: order})
	} else {
		e.Level().queue.Remove(job)
	}
}

// scheduled reports whether the entity's turn and timers belong in a level's queue.
func (e *Entity) scheduled() bool { return e.Level() != nil && e.Exists() }

// Delay sets an entity's next turn to so long from now.
func (s *Schedule) Delay(e *Entity, by schedule.Time) {
	old, at := e.nextTurn, e.clock()+by
	s.world.record(func(back bool) { s.setNextTurn(e, either(back, old, at)) })
	s.setNextTurn(e, at)
}

func (s *Schedule) setNextTurn(e *Entity, at schedule.Time) {
	e.nextTurn = at
	if e.scheduled() {
		s.enqueueTurn(e, true)
	}
}

// Suspended reports whether the entity gets no turns.
func (e *Entity) Suspended() bool { return e.suspended }

// Suspend stops or resumes an entity's turns. Its timers run on.
func (s *Schedule) Suspend(e *Entity, suspended bool) {
	apply := func(suspended bool) {
		e.suspended = suspended
		if e.scheduled() {
			s.enqueueTurn(e, true)
		}
	}
	replace(s.world, e.suspended, suspended, apply)
	Note(s.world, Suspended{e, suspended})
}

// AddTimer starts a timer.
func (s *Schedule) AddTimer(e *Entity, after schedule.Time, callback string, value any) error {
	if len(e.timers) >= MaxTimers {
		return fmt.Errorf("an entity has at most %d timers", MaxTimers)
	}
	set(s.world, &s.lastTimer, s.lastTimer+1)
	timer := Timer{Serial: s.lastTimer, Due: e.clock() + after, Callback: callback, Data: value}
	i := len(e.timers)
	s.world.record(func(back bool) { s.setTimer(e, i, timer, !back) })
	s.insertTimer(e, i, timer)
	Note(s.world, Timed{Entity: e, Callback: callback, After: after})
	return nil
}

// CancelTimers drops the timers that would call a callback.
func (s *Schedule) CancelTimers(e *Entity, callback string) {
	for i := len(e.timers) - 1; i >= 0; i-- {
		if e.timers[i].Callback == callback {
			s.takeTimerAt(e, i)
			Note(s.world, Timed{Entity: e, Callback: callback})
		}
	}
}

// TakeTimer removes a timer and returns it.
func (s *Schedule) TakeTimer(e *Entity, serial uint64) Timer {
	return s.takeTimerAt(e, slices.IndexFunc(e.timers, func(t Timer) bool { return t.Serial == serial }))
}

func (s *Schedule) takeTimerAt(e *Entity, i int) Timer {
	timer, before := e.timers[i], s.world.Size()
	s.world.record(func(back bool) { s.setTimer(e, i, timer, back) })
	s.deleteTimer(e, i)
	s.world.retain(before - s.world.Size())
	return timer
}

func (s *Schedule) setTimer(e *Entity, i int, timer Timer, present bool) {
	if present {
		s.insertTimer(e, i, timer)
	} else {
		s.deleteTimer(e, i)
	}
}

func (s *Schedule) insertTimer(e *Entity, i int, timer Timer) {
	e.timers = slices.Insert(e.timers, i, timer)
	e.contentsChanged()
	s.world.size.countTimer(timer, 1)
	if e.scheduled() {
		e.enqueueTimer(timer, true)
	}
}

func (s *Schedule) deleteTimer(e *Entity, i int) {
	timer := e.timers[i]
	e.timers = slices.Delete(e.timers, i, i+1)
	e.contentsChanged()
	s.world.size.countTimer(timer, -1)
	if e.scheduled() {
		e.enqueueTimer(timer, false)
	}
}

// NextTurn returns how long until an actor's.
func (e *Entity) NextTurn() schedule.Time { return max(e.nextTurn-e.clock(), 0) }

// Timers yields each, with how long until it is due.
func (e *Entity) Timers(yield func(Timer, schedule.Time) bool) {
	for _, timer := range e.timers {
		if !yield(timer, timer.Due-e.clock()) {
			return
		}
	}
}

// TimeLeft returns how long until the first timer with a callback is due.
func (e *Entity) TimeLeft(callback string) (left schedule.Time, found bool) {
	for _, timer := range e.timers {
		if remaining := timer.Due - e.clock(); timer.Callback == callback && (!found || remaining < left) {
			left, found = remaining, true
		}
	}
	return max(left, 0), found
}

// Advance lets time pass on the current level until its next job, and returns the job. It stays due until its
// turn is delayed or its timer taken. The hero's turn is always among them.
func (s *Schedule) Advance() Job {
	level := s.world.current
	next, _ := level.queue.Peek()
	if passed := next.At - level.clock; passed > 0 {
		set(s.world, &level.clock, next.At)
		set(s.world, &s.now, s.now+passed)
	}
	return next.Key
}

// HeroIsNext reports whether nothing falls due before the hero's turn.
func (s *Schedule) HeroIsNext() bool {
	next, _ := s.world.current.queue.Peek()
	return next.Key == Job{Entity: s.world.hero.id}
}

// PassAlone lets time pass for one entity and what it holds, while every level stands still.
func (s *Schedule) PassAlone(e *Entity, passed schedule.Time) {
	shift := func(by schedule.Time) {
		s.world.unlink(e)
		e.shift(by)
		s.world.link(e)
	}
	set(s.world, &s.now, s.now+passed)
	replace(s.world, passed, -passed, shift)
}

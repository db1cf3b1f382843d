// Package schedule decides whose turn is next.
//
// A [Queue] holds one [Entry] for each key, which stands for an actor or a timed effect. A game pops the entry that
// is due, lets it act, and puts it back a [Delay] later. The queue holds no callbacks and no iteration state, so
// anything may be put or removed between pops, and [Queue.Entries] is all there is to save.
//
// Time is counted in whole ticks, so the same calls give the same order on every machine.
package schedule

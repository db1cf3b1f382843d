package world

import "slices"

// Mark is a moment in the journal.
type Mark int

// stepBytes is about what the journal takes for a step, without the values that only it still holds.
const stepBytes = 112

type step struct {
	// move takes the change back, or else makes it again.
	move func(back bool)
	// before is the sum of the bytes of all earlier steps, forgotten ones too.
	before int64
}

// journal is the list of steps that take changes back, oldest first.
type journal struct {
	steps []step
	// forgotten counts the steps dropped from the front, so that marks stay valid.
	forgotten Mark
	revision  uint64
	// bytes is the sum for all steps, forgotten ones too.
	bytes int64
	// visiting is set while steps are taken back only to be made again.
	visiting bool
}

func (j *journal) record(move func(back bool)) {
	j.steps = append(j.steps, step{move, j.bytes})
	j.bytes += stepBytes
	j.revision++
}

// retain notes that the latest step keeps so many more bytes alive.
func (j *journal) retain(bytes int) { j.bytes += int64(max(bytes, 0)) }

// BytesSince is about how much memory it takes to remember the changes since a mark. It costs the same for any mark.
func (j *journal) BytesSince(mark Mark) int64 {
	if i := max(int(mark-j.forgotten), 0); i < len(j.steps) {
		return j.bytes - j.steps[i].before
	}
	return 0
}

// Revision is a number that grows with every change, undo and change of catalog.
func (j *journal) Revision() uint64 { return j.revision }

// set changes a variable of the state.
func set[T any](w *World, variable *T, value T) {
	old := *variable
	w.record(func(back bool) { *variable = either(back, old, value) })
	*variable = value
}

// replace changes something of the state through a function that also keeps its caches right.
func replace[T any](w *World, old, value T, apply func(T)) {
	w.record(func(back bool) { apply(either(back, old, value)) })
	apply(value)
}

func either[T any](back bool, old, value T) T {
	if back {
		return old
	}
	return value
}

// Mark returns the present moment, to undo to. A transaction is a mark, and so they nest freely.
func (j *journal) Mark() Mark { return j.forgotten + Mark(len(j.steps)) }

// Undo takes back every change since a mark, as far back as is remembered.
func (j *journal) Undo(to Mark) {
	for last := len(j.steps) - 1; last >= 0 && j.Mark() > to; last-- {
		latest := j.steps[last]
		j.steps[last], j.steps = step{}, j.steps[:last]
		j.bytes = latest.before
		j.revision++
		latest.move(true)
	}
}

// visit shows look the state as it was at a mark, as far back as is remembered. look must change nothing.
func (j *journal) visit(mark Mark, look func()) {
	steps := j.steps[min(max(int(mark-j.forgotten), 0), len(j.steps)):]
	j.visiting = true
	for _, s := range slices.Backward(steps) {
		j.revision++
		s.move(true)
	}
	look()
	for _, s := range steps {
		j.revision++
		s.move(false)
	}
	j.visiting = false
}

// Forget makes the changes before a mark permanent, and frees what remembered them.
func (j *journal) Forget(before Mark) {
	count := min(max(int(before-j.forgotten), 0), len(j.steps))
	clear(j.steps[:count])
	j.forgotten += Mark(count)
	if count == len(j.steps) {
		j.steps = j.steps[:0]
	} else {
		j.steps = j.steps[count:]
	}
}

// OnUndo calls undo if the present moment is taken back. It is for notes about the state, not for state.
func (j *journal) OnUndo(undo func()) {
	j.record(func(bool) {
		if !j.visiting {
			undo()
		}
	})
}

// Undoable returns the earliest moment that the journal remembers.
func (j *journal) Undoable() Mark { return j.forgotten }

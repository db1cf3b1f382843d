package world

import (
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// footprint adds up [World.Size] as parts of the state come and go.
type footprint struct{ tally data.Tally }

// count adds a value to Size if by is 1, and takes it off if by is -1.
func (f *footprint) count(value any, by int) {
	if by > 0 {
		f.tally.Add(value)
	} else {
		f.tally.Drop(value)
	}
}

func (f *footprint) countEntity(e *Entity, by int) {
	f.tally.Bytes += by * (entityBytes + data.TextBytes(e.typeID) + data.TextBytes(e.place.Slot) + len(e.lostSlot))
	f.count(e.fields, by)
	for _, timer := range e.timers {
		f.countTimer(timer, by)
	}
}

func (f *footprint) countTimer(timer Timer, by int) {
	f.tally.Bytes += by * (timerBytes + data.TextBytes(timer.Callback))
	f.count(timer.Data, by)
}

// countStorage adds only what the table holds, since an empty one is the same as none.
func (f *footprint) countStorage(t *data.Table) {
	f.tally.Add(t)
	f.tally.Bytes -= data.TreeBytes(&data.Table{})
}

func (f *footprint) countQuestions(questions []Question, by int) {
	for _, q := range questions {
		f.tally.Bytes += by * questionBytes
		for _, text := range [...]string{q.Title, q.Prompt, q.Default, q.Type, q.Callback} {
			f.tally.Bytes += by * data.TextBytes(text)
		}
		f.count(q.Data, by)
		for _, option := range q.Options {
			f.count(option, by)
		}
	}
}

func (f *footprint) countLevel(l *Level, by int) {
	f.tally.Bytes += by * (levelBytes + l.mapBytes)
	f.count(l.data, by)
}

func (f *footprint) countProfile(p *Profile) {
	for _, version := range []*data.Table{p.now, p.start} {
		for _, t := range data.Values[*data.Table](version) {
			f.countStorage(t)
		}
	}
}

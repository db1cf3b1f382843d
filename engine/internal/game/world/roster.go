package world

import "slices"

// roster is a set of entities in the order of their ids, which no history of moves and undos can disturb.
type roster []*Entity

func (r roster) has(e *Entity) bool {
	_, found := slices.BinarySearchFunc(r, e, byID)
	return found
}

func (r roster) with(e *Entity, present bool) roster {
	switch i, found := slices.BinarySearchFunc(r, e, byID); {
	case present && !found:
		return slices.Insert(r, i, e)
	case !present && found:
		return slices.Delete(r, i, i+1)
	}
	return r
}

// enrol is roster.with for a list that may be long, in which it is work to move the other entities along.
func (w *World) enrol(r roster, e *Entity, present bool) roster {
	const long, movedPerStep = 256, 48
	if len(r) <= long {
		return r.with(e, present)
	}
	at, found := slices.BinarySearchFunc(r, e, byID)
	if found && !present && at < len(r)/2 {
		w.work += at / movedPerStep
		copy(r[1:], r[:at])
		r[0] = nil
		return r[1:]
	}
	w.work += (len(r) - at) / movedPerStep
	return r.with(e, present)
}

package path

// heap is a priority queue for any keys. Among equal keys the newest node comes first,
// which makes a search press on to its goal instead of trying every equal route.
type heap struct {
	entries []heapEntry
	pushes  uint32
}

type heapEntry struct {
	key    int64
	serial uint32
	node   node
}

func (e heapEntry) before(other heapEntry) bool {
	return e.key < other.key || e.key == other.key && e.serial > other.serial
}

func (h *heap) reset() { h.entries, h.pushes = h.entries[:0], 0 }

func (h *heap) push(key int64, n node) {
	h.pushes++
	entry := heapEntry{key, h.pushes, n}
	h.entries = append(h.entries, entry)
	entries, hole := h.entries, len(h.entries)-1
	for hole > 0 && key <= entries[(hole-1)/2].key {
		entries[hole] = entries[(hole-1)/2]
		hole = (hole - 1) / 2
	}
	entries[hole] = entry
}

func (h *heap) pop() (key int64, n node, ok bool) {
	if len(h.entries) == 0 {
		return 0, 0, false
	}
	entries, size, hole := h.entries, len(h.entries)-1, 0
	first, last := entries[0], entries[size]
	for child := 1; child < size; child = 2*hole + 1 {
		if child+1 < size && entries[child+1].before(entries[child]) {
			child++
		}
		if last.before(entries[child]) {
			break
		}
		entries[hole], hole = entries[child], child
	}
	entries[hole], h.entries = last, entries[:size]
	return first.key, first.node, true
}

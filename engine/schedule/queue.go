package schedule

import (
	"cmp"
	"slices"
)

// Entry says when a key is due. The lower At comes first, then the lower Order, then the one that was put earlier.
// Give each key its own Order if removing an entry and putting it back must restore its place, as in an undo.
type Entry[K comparable] struct {
	Key   K
	At    Time
	Order uint64
}

// Queue holds at most one entry for each key. Changes take logarithmic time.
// The zero value is empty and ready to use; do not copy it after that.
type Queue[K comparable] struct {
	heap  []*node[K]
	nodes map[K]*node[K]
	spare []*node[K]
	puts  uint64
}

// node knows its own place in the heap, so that sifting never has to touch the map.
type node[K comparable] struct {
	Entry[K]
	serial uint64
	place  int
}

// Len returns the number of entries.
func (q *Queue[K]) Len() int { return len(q.heap) }

// Put adds an entry, or moves the one with the same key.
func (q *Queue[K]) Put(entry Entry[K]) {
	n := q.nodes[entry.Key]
	if n == nil {
		n = q.add(entry.Key)
	}
	q.puts++
	n.Entry, n.serial = entry, q.puts
	q.sift(n, n.place)
}

// Get returns the entry of a key.
func (q *Queue[K]) Get(key K) (Entry[K], bool) {
	if n := q.nodes[key]; n != nil {
		return n.Entry, true
	}
	return Entry[K]{}, false
}

// Remove takes out the entry of a key and returns it.
func (q *Queue[K]) Remove(key K) (Entry[K], bool) {
	if n := q.nodes[key]; n != nil {
		return q.remove(n), true
	}
	return Entry[K]{}, false
}

// Peek returns the entry that is due first.
func (q *Queue[K]) Peek() (Entry[K], bool) {
	if len(q.heap) == 0 {
		return Entry[K]{}, false
	}
	return q.heap[0].Entry, true
}

// Pop takes out the entry that is due first and returns it.
func (q *Queue[K]) Pop() (Entry[K], bool) {
	if len(q.heap) == 0 {
		return Entry[K]{}, false
	}
	return q.remove(q.heap[0]), true
}

// Entries returns a new slice of all entries in the order that they are due.
// Putting them into an empty queue in that order gives a queue that behaves the same.
func (q *Queue[K]) Entries() []Entry[K] {
	sorted := slices.Clone(q.heap)
	slices.SortFunc(sorted, (*node[K]).compare)
	entries := make([]Entry[K], len(sorted))
	for i, n := range sorted {
		entries[i] = n.Entry
	}
	return entries
}

func (q *Queue[K]) add(key K) *node[K] {
	var n *node[K]
	if last := len(q.spare) - 1; last >= 0 {
		n, q.spare = q.spare[last], q.spare[:last]
	} else {
		n = new(node[K])
	}
	if q.nodes == nil {
		q.nodes = map[K]*node[K]{}
	}
	q.nodes[key] = n
	n.place = len(q.heap)
	q.heap = append(q.heap, n)
	return n
}

func (q *Queue[K]) remove(n *node[K]) Entry[K] {
	entry, last := n.Entry, q.heap[len(q.heap)-1]
	q.heap = q.heap[:len(q.heap)-1]
	if last != n {
		q.sift(last, n.place)
	}
	delete(q.nodes, entry.Key)
	*n = node[K]{} // A spare node must not keep its key alive.
	q.spare = append(q.spare, n)
	return entry
}

// sift moves a hole in the heap up or down to where n belongs, and fills it with n.
func (q *Queue[K]) sift(n *node[K], hole int) {
	for hole > 0 && n.compare(q.heap[(hole-1)/2]) < 0 {
		parent := (hole - 1) / 2
		q.place(q.heap[parent], hole)
		hole = parent
	}
	for child := 2*hole + 1; child < len(q.heap); child = 2*hole + 1 {
		if child+1 < len(q.heap) && q.heap[child+1].compare(q.heap[child]) < 0 {
			child++
		}
		if n.compare(q.heap[child]) < 0 {
			break
		}
		q.place(q.heap[child], hole)
		hole = child
	}
	q.place(n, hole)
}

func (q *Queue[K]) place(n *node[K], at int) { q.heap[at], n.place = n, at }

func (n *node[K]) compare(other *node[K]) int {
	switch {
	case n.At != other.At:
		return cmp.Compare(n.At, other.At)
	case n.Order != other.Order:
		return cmp.Compare(n.Order, other.Order)
	}
	return cmp.Compare(n.serial, other.serial)
}

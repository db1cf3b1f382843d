package path

import "math/bits"

// maxBuckets is enough for step costs of about 500 under the highest multiplier.
const maxBuckets = 1 << 17

// frontier is a priority queue for keys that never fall below the last one popped. It pops in the same order as
// a heap, but in constant time, from a ring of buckets with one key each. Costs too fine for that use a heap.
type frontier struct {
	current  int64    // the last key popped
	mask     int64    // the number of buckets less one, or 0 while the heap is in use
	heads    []uint32 // each bucket's newest link, or 0
	occupied []uint64 // a bit for each bucket, to skip the empty ones quickly
	links    []link
	free     uint32 // the first link to reuse, or 0
	size     int
	heap     heap
}

type link struct {
	node node
	next uint32
}

// reset empties the queue. Keys will start at lowest, and exceed the last one popped by at most spread.
func (f *frontier) reset(lowest, spread int64) {
	for i, word := range f.occupied[:(f.mask+1)/64] {
		for ; word != 0; word &= word - 1 {
			f.heads[64*i+bits.TrailingZeros64(word)] = 0
		}
		f.occupied[i] = 0
	}
	f.heap.reset()
	f.current, f.mask, f.free, f.size = lowest, 0, 0, 0
	if spread < maxBuckets {
		buckets := max(64, 1<<bits.Len64(uint64(spread)))
		f.mask = int64(buckets - 1)
		f.heads, f.occupied = atLeast(f.heads, buckets), atLeast(f.occupied, buckets/64)
		f.links = append(f.links[:0], link{})
	}
}

func (f *frontier) push(key int64, n node) {
	if f.mask == 0 {
		f.heap.push(key, n)
		return
	}
	bucket, l := key&f.mask, f.free
	if l == 0 {
		l, f.links = uint32(len(f.links)), append(f.links, link{})
	}
	f.free = f.links[l].next
	f.links[l], f.heads[bucket] = link{n, f.heads[bucket]}, l
	f.occupied[bucket>>6] |= 1 << (bucket & 63)
	f.size++
}

func (f *frontier) pop() (key int64, n node, ok bool) {
	if f.size == 0 {
		return f.heap.pop()
	}
	bucket := f.current & f.mask
	if f.heads[bucket] == 0 {
		f.occupied[bucket>>6] &^= 1 << (bucket & 63)
		bucket = f.advance()
	}
	l := f.heads[bucket]
	taken := &f.links[l]
	f.heads[bucket], taken.next, f.free = taken.next, f.free, l
	f.size--
	return f.current, taken.node, true
}

// advance moves on to the next bucket that is marked as occupied. There must be one.
func (f *frontier) advance() (bucket int64) {
	for {
		bucket = f.current & f.mask
		if ahead := f.occupied[bucket>>6] >> (bucket & 63); ahead != 0 {
			f.current += int64(bits.TrailingZeros64(ahead))
			return f.current & f.mask
		}
		f.current += 64 - bucket&63
	}
}

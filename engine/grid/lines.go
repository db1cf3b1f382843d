package grid

// Lines reads the rows or the columns of a [Bitboard] a word at a time. An algorithm that is written against
// Lines scans as fast down a map as across it.
type Lines struct {
	// The words that hold cells 0-63 of every line come first, then those for 64-127, and so on, which puts
	// neighboring lines side by side in memory. A border of zero words spares readers any case for the edges.
	words         []uint64
	count, length int
}

// Bits returns 64 cells of a line, with the cell at position from in the lowest bit. Cells outside are 0.
func (l *Lines) Bits(line, from int) uint64 {
	if uint(line) >= uint(l.count) || uint(from+64) >= uint(l.length+64) {
		return 0
	}
	i := (from>>6+1)*(l.count+2) + line + 1
	return l.words[i]>>(from&63) | l.words[i+l.count+2]<<1<<(^from&63)
}

// Band returns [Lines.Bits] for line-1, line and line+1, in less time than three calls take.
func (l *Lines) Band(line, from int) (before, on, after uint64) {
	if uint(line) >= uint(l.count) || uint(from+64) >= uint(l.length+64) {
		return l.Bits(line-1, from), 0, l.Bits(line+1, from)
	}
	stride := l.count + 2
	i := (from>>6+1)*stride + line
	low, high := l.words[i:i+3:i+3], l.words[i+stride:i+stride+3:i+stride+3]
	down, up := from&63, uint64(2)<<(^from&63)
	return low[0]>>down | high[0]*up, low[1]>>down | high[1]*up, low[2]>>down | high[2]*up
}

func newLines(count, length int) Lines {
	wordsPerLine := (length + 63) / 64
	return Lines{make([]uint64, (wordsPerLine+2)*(count+2)), count, length}
}

// word returns the word that holds a cell, which must be inside.
func (l *Lines) word(line, position int) *uint64 {
	return &l.words[(position>>6+1)*(l.count+2)+line+1]
}

func (l *Lines) setAll() {
	for from := 0; from < l.length; from += 64 {
		inside := ^uint64(0) >> max(from+64-l.length, 0)
		for line := range l.count {
			*l.word(line, from) = inside
		}
	}
}

func (l *Lines) copyFrom(source *Lines) {
	l.words = append(l.words[:0], source.words...)
	l.count, l.length = source.count, source.length
}

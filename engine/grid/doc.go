// Package grid provides the geometry and the maps that the other toolkits work on.
//
// A [Point] is a cell, with (0, 0) at the top left and Y growing southwards. A [Grid] holds a tile and a room
// number for each cell. Tiles are indexes into a [Registry] of kinds, which says what can be walked on and seen
// through. The grid keeps both answers in a [Bitboard] each, so that sight and pathfinding read many cells at a time.
//
// Reading outside a map gives the zero value, and writing there does nothing. Any number of goroutines may read a
// value that none of them changes.
package grid

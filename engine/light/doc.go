// Package light works out what can be seen and how it is lit.
//
// A [View] is the field of view from one cell. A [Map] holds colored sources, each of which lights its own view.
// A [Sight] joins the two: it is what an eye can see by the light there is, and it fills in a board of
// remembered cells.
//
// All three read a [grid.Bitboard] of transparent cells and touch only the window around their origin, so the size
// of the map does not matter. They reuse their memory and allocate nothing once warm. Results are worked out in
// integers and are the same on every machine. None of the types is safe for concurrent use.
package light

// Package path finds shortest routes and distance fields.
//
// Ground is either even, as a [grid.Bitboard] of open cells, or weighted, as [Costs]. [Rules] say which steps are
// legal and what they cost. A [Finder] gives the route between two cells. A [Field] gives the distance from the
// nearest of many sources, which serves any number of creatures that chase, flee or explore.
//
// Finders and fields reuse their memory and allocate nothing once warm. They do not clear it between queries, so a
// short query on a large map is cheap. Costs are integers and ties are broken in a fixed order: an answer depends
// on its arguments alone, and not on the machine or on earlier queries. Neither type is safe for concurrent use.
package path

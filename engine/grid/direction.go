package grid

import (
	"cmp"
	"slices"
	"strconv"
)

// Direction is one of the eight compass directions.
type Direction uint8

// The directions, clockwise. The odd ones are diagonal.
const (
	North Direction = iota
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

var (
	directionNames  = [8]string{"north", "north_east", "east", "south_east", "south", "south_west", "west", "north_west"}
	directionDeltas = [8]Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}
)

// Directions returns every direction, clockwise from North.
func Directions() [8]Direction {
	return [8]Direction{North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest}
}

// ParseDirection is the inverse of [Direction.String].
func ParseDirection(name string) (Direction, bool) {
	return directionAt(slices.Index(directionNames[:], name))
}

// Toward returns the direction with the same signs as the offset between two cells, or false if they are equal.
func Toward(from, to Point) (Direction, bool) {
	return directionAt(slices.Index(directionDeltas[:], signs(from, to)))
}

// String returns "north", "north_east" and so on.
func (d Direction) String() string {
	if d > NorthWest {
		return "Direction(" + strconv.Itoa(int(d)) + ")"
	}
	return directionNames[d]
}

// Delta returns the offset of one step, which is zero if d is not one of the eight directions.
func (d Direction) Delta() Point {
	if d > NorthWest {
		return Point{}
	}
	return directionDeltas[d]
}

func directionAt(index int) (Direction, bool) { return Direction(max(index, 0)), index >= 0 }

func signs(from, to Point) Point {
	return Point{cmp.Compare(to.X, from.X), cmp.Compare(to.Y, from.Y)}
}

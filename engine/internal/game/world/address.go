package world

import (
	"cmp"
	"fmt"
)

// Address names a level. The zero Address names none.
type Address struct {
	Depth int
	// Branch is empty on the main line.
	Branch string
}

// String returns "depth 3" or "depth 3 of crypt". A level's dice follow from it, so it must never change.
func (a Address) String() string {
	if a.Branch == "" {
		return fmt.Sprintf("depth %d", a.Depth)
	}
	return fmt.Sprintf("depth %d of %s", a.Depth, a.Branch)
}

// BranchValue returns the branch as scripts see it: nil on the main line.
func (a Address) BranchValue() any {
	if a.Branch == "" {
		return nil
	}
	return a.Branch
}

// Address returns the zero Address for a nil level.
func (l *Level) Address() Address {
	if l == nil {
		return Address{}
	}
	return l.address
}

// HasBranch reports whether a level of a branch has been made. Its mod may be gone since.
func (w *World) HasBranch(id string) bool {
	for at := range w.levels {
		if at.Branch == id {
			return true
		}
	}
	return false
}

func byAddress(a, b *Level) int {
	return cmp.Or(cmp.Compare(a.address.Branch, b.address.Branch), a.address.Depth-b.address.Depth)
}

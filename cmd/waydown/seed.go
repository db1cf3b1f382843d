package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// maxSeed is the largest whole number that Lua holds exactly, so that any run can be named in dev.start.
const maxSeed = 1 << 53

// seed is the value of a --seed flag.
type seed uint64

func addSeedFlag(command *cobra.Command, initial seed, usage string) *seed {
	command.Flags().Var(&initial, "seed", usage)
	return &initial
}

func (s *seed) String() string { return strconv.FormatUint(uint64(*s), 10) }
func (s *seed) Type() string   { return "N" }

func (s *seed) Set(text string) error {
	n, err := strconv.ParseUint(text, 10, 64)
	if err != nil || n > maxSeed {
		return fmt.Errorf("a seed is a whole number from 0 to %d", uint64(maxSeed))
	}
	*s = seed(n)
	return nil
}

// seedRange is the value of a --seeds flag.
type seedRange struct{ first, last seed }

func (r *seedRange) Type() string { return "A-B" }

func (r *seedRange) String() string {
	if *r == (seedRange{}) {
		return ""
	}
	return r.first.String() + "-" + r.last.String()
}

func (r *seedRange) Set(text string) error {
	first, last, isRange := strings.Cut(text, "-")
	if !isRange {
		last = first
	}
	if r.first.Set(first) != nil || r.last.Set(last) != nil || r.last < r.first {
		return errors.New("seeds are one number or a rising range, such as 1-100")
	}
	return nil
}

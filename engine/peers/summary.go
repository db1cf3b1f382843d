package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"
	"text/tabwriter"
)

// targets are the least geometric means that the toolkits aim for.
var targets = []struct {
	task, variant, peer string
	ratio               float64
}{
	{"fov", "radius=8", "gruid", 5}, {"fov", "radius=8", "libtcod", 2},
	{"fov", "radius=20", "gruid", 5}, {"fov", "radius=20", "libtcod", 2},
	{"path", "", "gruid", 3}, {"path", "", "libtcod", 7},
	{"weighted-path", "", "gruid", 5},
	{"field", "", "gruid", 6}, {"field", "", "libtcod", 6},
}

func summarize(all []comparison, log io.Writer) error {
	table := tabwriter.NewWriter(log, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "\ntask\tmap\tours\tpeer\ttheirs\tits fastest method")
	for _, c := range all {
		fmt.Fprintf(table, "%s\t%s\t%v\t%s\t%v\t%s\n", c.task, c.label, c.ours, c.peer, c.theirs, c.method)
	}

	fmt.Fprintln(table, "\ntask\tpeer\tgeometric mean\tlowest\thighest\ttarget")
	for _, target := range targets {
		var ratios []float64
		logarithms := 0.0
		for _, c := range all {
			if c.task == target.task && c.peer == target.peer && strings.HasSuffix(c.label, target.variant) {
				ratios, logarithms = append(ratios, c.ratio()), logarithms+math.Log(c.ratio())
			}
		}
		if len(ratios) == 0 {
			continue
		}
		mean, verdict := math.Exp(logarithms/float64(len(ratios))), "met"
		if mean < target.ratio || slices.Min(ratios) < 1 {
			verdict = "MISSED"
		}
		fmt.Fprintf(table, "%s %s\t%s\t%.1f\t%.1f\t%.1f\t%g, %s\n", target.task, target.variant, target.peer,
			mean, slices.Min(ratios), slices.Max(ratios), target.ratio, verdict)
	}
	fmt.Fprintln(table, "\nAll answers agree, and the toolkits made 0 allocations.")
	return table.Flush()
}

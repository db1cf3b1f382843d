// Peers times the toolkits against gruid and libtcod, in one process and under the same rules.
//
// Start it with the script "run" beside this file, which adds libtcod where that is installed. Standard output has a
// tab-separated line for each comparison: task, map, peer, and how many times faster the toolkit is. Times, means
// and whatever is lacking go to standard error. It fails if answers differ or a toolkit allocates.
//
// It is a module of its own so that the game never depends on a peer.
package main

import (
	"flag"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
)

func main() {
	only := flag.String("only", "", "time only the contests whose \"task map\" matches this regular `expression`")
	rounds := flag.Int("rounds", 5, "how often to time each batch of queries")
	flag.Parse()
	filter, err := regexp.Compile(*only)
	if err != nil || *rounds < 1 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}
	levels, err := allLevels(os.Getenv("WAYDOWN_MAPS"), os.Stderr)
	if err == nil {
		err = compare(levels, filter, *rounds, os.Stdout, os.Stderr)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "peers:", err)
		os.Exit(1)
	}
}

func compare(levels []*level, filter *regexp.Regexp, rounds int, out, log io.Writer) error {
	fmt.Fprintln(log, "peers:", libtcodStatus)
	var all []comparison
	for _, l := range levels {
		for _, c := range contests(l) {
			if !filter.MatchString(c.task + " " + c.label) {
				continue
			}
			if err := c.verify(); err != nil {
				return fmt.Errorf("%s on %s: %w", c.task, c.label, err)
			}
			results := c.race(rounds)
			for _, r := range results {
				fmt.Fprintf(out, "%s\t%s\t%s\t%.2f\n", r.task, r.label, r.peer, r.ratio())
			}
			all = slices.Concat(all, results)
		}
	}
	if len(all) == 0 {
		return fmt.Errorf("no contest matches %q", filter)
	}
	return summarize(all, log)
}

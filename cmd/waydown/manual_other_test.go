//go:build !linux

package main_test

import (
	"strings"

	"github.com/waydown-game/waydown/engine/terminal"
)

// showInTerminal has no pseudo-terminal here, so the command gets as far as asking for one, with everything loaded.
func showInTerminal(r *reader, args []string) string {
	complaints := r.waydown("", append(args, "--ui", "terminal")...).complaints
	if strings.HasPrefix(complaints, terminal.ErrNoTerminal.Error()) {
		return ""
	}
	return "it did not ask for a terminal: " + complaints
}

package surface

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var (
	listedCommand = regexp.MustCompile(`(?m)^  ([a-z]+) +[A-Z]`)
	listedFlag    = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[a-z-]+)`)
)

func buildProgram(t *testing.T) string {
	binary := filepath.Join(t.TempDir(), "waydown.exe")
	output, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, root+"/cmd/waydown").CombinedOutput()
	require.NoError(t, err, string(output))
	return binary
}

// commandsUnder reads the commands and flags from the program's own help.
func commandsUnder(t *testing.T, binary, command string) []string {
	help, err := exec.CommandContext(t.Context(), binary, append(strings.Fields(command)[1:], "--help")...).Output()
	require.NoError(t, err, command)
	names := []string{"command " + command}
	for _, flag := range listedFlag.FindAllStringSubmatch(string(help), -1) {
		if flag[2] != "--help" {
			names = append(names, strings.TrimSpace("command "+command+" "+flag[2]+" "+flag[1]))
		}
	}
	_, listing, _ := strings.Cut(string(help), "Available Commands:")
	listing, _, _ = strings.Cut(listing, "\n\n")
	for _, inner := range listedCommand.FindAllStringSubmatch(listing, -1) {
		names = append(names, commandsUnder(t, binary, command+" "+inner[1])...)
	}
	return names
}

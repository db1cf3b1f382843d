package surface

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "add what is new to the record; nothing is ever taken out")

const recordPath = "../../testdata/released/surface.txt"

func readRecord(t *testing.T) []string {
	text, err := os.ReadFile(recordPath)
	require.NoError(t, err)
	return strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
}

func TestNothingLeavesThePublicSurface(t *testing.T) {
	recorded, binary := readRecord(t), buildProgram(t)
	present := slices.Concat(goNames(t), luaNames(t), libraryNames(t), commandsUnder(t, binary, "waydown"), rpcNames(t, binary), formatNames())
	assert.Empty(t, without(recorded, present), "these have been public, so they must stay as they are")

	added := without(present, recorded)
	if *update {
		all := slices.Compact(slices.Sorted(slices.Values(append(recorded, added...))))
		require.NoError(t, os.WriteFile(recordPath, []byte(strings.Join(all, "\n")+"\n"), 0o666))
		return
	}
	assert.Empty(t, added, "these will have to be kept for good: hide them, or record them with `make generate`")
}

func without(all, some []string) []string {
	left := map[string]bool{}
	for _, line := range some {
		left[line] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(line string) bool { return left[line] })
}

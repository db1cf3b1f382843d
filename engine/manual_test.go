package engine_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheManualShowsOnlyCodeThatTestsRun(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(text)
	}
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	manual, headless, cabinet := read("../docs/embedding.md"), read("testdata/hosts/headless/main.go"), read("testdata/hosts/cabinet/main.go")
	tested := words(read("example_test.go") + headless + cabinet)
	blocks := regexp.MustCompile("(?s)```(?:go|lua)\r?\n(.*?)```").FindAllStringSubmatch(manual, -1)
	require.NotEmpty(t, blocks)
	for _, block := range blocks {
		if !strings.Contains(tested, words(block[1])) {
			t.Errorf("this is in no example and no host:\n%s", block[1])
		}
	}
	assert.Equal(t, words(headless), words(blocks[0][1]))
	assert.Less(t, strings.Count(headless, "\n"), 30)
}

package release

import (
	"runtime/debug"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheCommitThatGoRecorded(t *testing.T) {
	settings := func(revision, modified string) []debug.BuildSetting {
		return []debug.BuildSetting{{Key: "vcs.revision", Value: revision}, {Key: "vcs.modified", Value: modified}}
	}
	assert.Equal(t, "0123456789ab", recorded(settings("0123456789abcdef", "false")))
	assert.Equal(t, "0123456789ab-modified", recorded(settings("0123456789abcdef", "true")))
	assert.Empty(t, recorded(settings("", "true")), "a repository with no commit yet")
}

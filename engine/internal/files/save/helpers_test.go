package save_test

import (
	"bytes"
	"compress/flate"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
)

const (
	saveMagic, replayMagic = "WAYDSAVE", "WAYDPLAY"
	headerSize             = 52
)

func sample(t testing.TB, name string) []byte { return sampleOf(t, 1, name) }

func sampleOf(t testing.TB, version int, name string) []byte {
	file, err := os.ReadFile(filepath.Join("testdata", "v"+strconv.Itoa(version), name))
	require.NoError(t, err)
	return file
}

// frame and bodyOf follow docs/formats.md, and share no code with the package.
func frame(magic string, version, expanded int, packed []byte) []byte {
	var numbers []byte
	for _, n := range []int{version, len(packed), expanded} {
		numbers = binary.BigEndian.AppendUint32(numbers, uint32(n))
	}
	sum := sha256.Sum256(slices.Concat(numbers, packed))
	return slices.Concat([]byte(magic), numbers, sum[:], packed)
}

func bodyOf(t testing.TB, file []byte) []byte {
	body, err := io.ReadAll(flate.NewReader(bytes.NewReader(file[headerSize:])))
	require.NoError(t, err)
	return body
}

func deflate(t testing.TB, body []byte) []byte {
	var packed bytes.Buffer
	writer, err := flate.NewWriter(&packed, flate.BestSpeed)
	require.NoError(t, err)
	_, err = writer.Write(body)
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return packed.Bytes()
}

func seal(t testing.TB, magic string, body []byte) []byte {
	return frame(magic, 1, len(body), deflate(t, body))
}

// cellar opens the samples' game with single-file mods, which it reads anew on each reload.
func cellar(t testing.TB, config session.Config, scripts ...string) *devtools.Tools {
	config.Read = func() (sources code.Sources, err error) {
		for _, text := range scripts {
			mod, err := mods.ReadScript([]byte(text), "mod.lua")
			require.NoError(t, err)
			sources.Required = append(sources.Required, mod)
		}
		sources.Game, err = mods.Read(os.DirFS("../../../testdata/cellar"), "cellar")
		return sources, err
	}
	tools, err := devtools.Open(context.Background(), config)
	require.NoError(t, err)
	return tools
}

// playThrough stops at the first step that cannot be played or is not as recorded.
func playThrough(replay *save.Replay, config session.Config) (*devtools.Playback, error) {
	playback, err := devtools.OpenReplay(replay, config)
	for err == nil {
		err = playback.Check()
		if err != nil || playback.Done() {
			break
		}
		err = playback.Step()
	}
	return playback, err
}

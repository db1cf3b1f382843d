package save_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/session"
)

type reader struct {
	magic, sample, other string
	// list is CBOR that opens the way to a list of structs.
	list   string
	decode func([]byte) error
}

var readers = []reader{
	{saveMagic, "run.save", "run.replay", "\xa1\x65World\xa1\x68Entities", func(file []byte) error {
		_, err := save.Decode(file)
		return err
	}},
	{replayMagic, "run.replay", "run.save", "\xa1\x65Steps", func(file []byte) error {
		_, err := save.DecodeReplay(file)
		return err
	}},
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	for _, r := range readers {
		file := sample(t, r.sample)
		require.NoError(t, r.decode(file))
		for at := range file {
			if at > 0 {
				require.ErrorContains(t, r.decode(file[:at]), "cut short")
			}
			for bit := range 8 {
				file[at] ^= 1 << bit
				err := r.decode(file)
				require.Error(t, err)
				require.NotErrorIs(t, err, save.ErrNewer)
				file[at] ^= 1 << bit
			}
		}
	}
}

func allocatedBy(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

func TestBadFilesAreRefusedWithTheCauseInLittleMemory(t *testing.T) {
	const many = 3 << 20
	zeros := deflate(t, make([]byte, 70<<20))
	for _, r := range readers {
		good := sample(t, r.sample)
		list := func(count uint32, elements []byte) []byte {
			return seal(t, r.magic, slices.Concat(binary.BigEndian.AppendUint32([]byte(r.list+"\x9a"), count), elements))
		}
		for _, c := range []struct {
			cause string
			file  []byte
		}{
			{"it is empty", nil},
			{"it is not a ", []byte("\x89PNG\r\n\x1a\n and so on")},
			{", not a", sample(t, r.other)},
			{"checksum", append(slices.Clone(good), 0)},
			{"checksum", slices.Concat(good[:headerSize], make([]byte, len(good)-headerSize))},
			{"a newer version", frame(r.magic, save.Version+1, 1, []byte("anything"))},
			{"expands to 70 MB", frame(r.magic, 1, 70<<20, zeros)},
			{"size that it states", frame(r.magic, 1, 100, zeros)},
			{"size that it states", frame(r.magic, 1, 100, deflate(t, []byte("short")))},
			{"of memory", list(many, bytes.Repeat([]byte{0xa0}, many))},
			{"of memory", list(many, bytes.Repeat([]byte{0xf6}, many))},
			{"damaged", list(many, nil)},
			{"damaged", seal(t, r.magic, bytes.Repeat([]byte{0x81}, many))},
			{"damaged", seal(t, r.magic, []byte{0xa0})},
			{"damaged", seal(t, r.magic, nil)},
		} {
			var err error
			assert.Less(t, allocatedBy(func() { err = r.decode(c.file) }), uint64(16<<20), c.cause)
			require.ErrorContains(t, err, c.cause)
		}
	}
}

func TestASaveThatCouldNotBeReadIsNotWritten(t *testing.T) {
	_, err := (&save.Save{World: &world.Snapshot{Mods: strings.Repeat("x", 65<<20)}}).Encode()
	require.ErrorContains(t, err, "too large")
}

func TestAnImpossibleWorldIsRefusedAndChangesNothing(t *testing.T) {
	s := cellar(t, session.Config{}).Session()
	require.NoError(t, s.Runs.Start(bind.Opening{Seed: 1, Depth: 1}))
	before := s.Game().World.Hash()
	for cause, spoil := range map[string]func(*world.Snapshot){
		"hero is not on":        func(w *world.Snapshot) { w.Depth = 1 },
		"would remove the hero": func(w *world.Snapshot) { w.Entities[0].Timers[0].Callback = "" },
		"in two places":         func(w *world.Snapshot) { w.Entities[1].Held = w.Entities[0].Held },
		"is nowhere":            func(w *world.Snapshot) { w.Entities[0].Held = nil },
		"repeated id":           func(w *world.Snapshot) { w.Entities[2].ID = w.Entities[1].ID },
		"off the map":           func(w *world.Snapshot) { w.Entities[0].At.X = -1 },
		"incomplete":            func(w *world.Snapshot) { w.Levels[0].Tiles[1] = 99 },
		"size":                  func(w *world.Snapshot) { w.Levels[0].Width = 1 << 40 },
		"is missing":            func(w *world.Snapshot) { w.Storage = int64(math.MinInt64) },
		"NaN":                   func(w *world.Snapshot) { w.Tables[0][1] = math.NaN() },
		"time is out of range":  func(w *world.Snapshot) { w.Now = math.MaxInt64 },
		"holds too much":        func(w *world.Snapshot) { w.Entities[0].Timers = make([]world.Timer, 101) },
	} {
		saved, err := save.Decode(sample(t, "run.save"))
		require.NoError(t, err)
		spoil(saved.World)
		file, err := saved.Encode()
		require.NoError(t, err)
		require.ErrorContains(t, s.Runs.Restore(file), cause)
		require.Equal(t, before, s.Game().World.Hash())
	}
}

func TestAReplayCannotMultiplyItsScripts(t *testing.T) {
	replay := save.Replay{Texts: []string{strings.Repeat(" ", 1<<20)}, Codes: []save.Code{{Mods: []save.Mod{{Scripts: make([]save.Script, 100)}}}}}
	_, _, err := replay.Load(0)
	require.ErrorContains(t, err, "over 64 MB")
}

func TestBadScoresAreRefusedWithTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                              "not a score",
		"format = 1\nscore = \"high\"":  "line 2",
		"format = 99\nscore = \"high\"": "newer version",
	} {
		_, err := save.DecodeScore(text)
		require.ErrorContains(t, err, cause)
	}
}

//go:build e2e

package device

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/ui/sound"
)

// ALSA's file plugin writes to a pipe, which the test empties at about the pace of a sound card.
func TestALSAPlaysRestsAndPlaysAgain(t *testing.T) {
	if folder == "" {
		folder := t.TempDir()
		pipe := filepath.Join(folder, "pipe")
		require.NoError(t, syscall.Mkfifo(pipe, 0o666))
		rerun(t, folder, fmt.Sprintf(`type file file %q format raw slave.pcm { type null }`, pipe))
		return
	}
	pipe, err := os.OpenFile(filepath.Join(folder, "pipe"), os.O_RDWR, 0)
	require.NoError(t, err)
	var crests, lastRead atomic.Int64
	go func() {
		var frames [441][2]float32
		for high := false; binary.Read(pipe, binary.LittleEndian, &frames) == nil; time.Sleep(10 * time.Millisecond) {
			lastRead.Store(time.Now().UnixNano())
			for _, f := range frames {
				if level := f[0]; math.Abs(float64(level)) > 0.39 && high != (level > 0) {
					high = level > 0
					if high {
						crests.Add(1)
					}
				}
			}
		}
	}()

	m := sound.NewMixer()
	defer Open(m)()
	require.NotNil(t, output(), "libasound2 must be installed")
	for range 2 {
		m.Play(beep, nil, sound.Voice{})
		require.Eventually(t, func() bool { return crests.Load() > 0 }, time.Minute, 10*time.Millisecond)
		require.Eventually(t, func() bool { return m.Silent() && time.Since(time.Unix(0, lastRead.Load())) > time.Second }, time.Minute, 10*time.Millisecond)
		require.InDelta(t, 440*0.2, crests.Swap(0), 2)
	}
}

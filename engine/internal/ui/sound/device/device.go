// Package device plays a mixer on the computer's sound device, if it has one.
package device

import (
	"sync"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/waydown-game/waydown/engine/internal/ui/sound"
)

const (
	// bufferFrames is the length of the device's buffer, and of the player's before it. A page that is served
	// without HTTPS can only have a power of two.
	bufferFrames = 2048
	// patience is how long a silence lasts, at least, before the device is suspended.
	patience = time.Second
	// stale is how late a device may open and still play the effects that were waiting.
	stale = 300 * time.Millisecond
)

// output is the one device that a process may open. It is nil if there is none.
var output = sync.OnceValue(func() *shared {
	defer func() { _ = recover() }() // what a browser throws arrives as a panic
	hush()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.SampleRate, ChannelCount: 2, Format: oto.FormatFloat32LE,
		BufferSize: bufferFrames*time.Second/sound.SampleRate + time.Microsecond, // Oto rounds down
	})
	if err != nil {
		return nil
	}
	<-ready
	if context.Err() != nil { // a browser is ready after the first key or click
		return nil
	}
	return &shared{context: context}
})

// shared runs the device while any mixer needs it.
type shared struct {
	context *oto.Context
	mutex   sync.Mutex
	users   int
}

// use counts users in or out. A device that fails stays silent, which is all that could be done about it.
func (s *shared) use(change int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.users += change
	if s.users > 0 {
		_ = s.context.Resume()
	} else {
		_ = s.context.Suspend()
	}
}

// Open plays a mixer until it is closed. Neither waits. The device is opened when there is first something to
// hear, and suspended during silences. With no device, nothing happens.
func Open(m *sound.Mixer) (closeDevice func()) {
	closed := make(chan struct{})
	go run(m, closed)
	return sync.OnceFunc(func() { close(closed) })
}

func run(m *sound.Mixer, closed <-chan struct{}) {
	for {
		select {
		case <-closed:
			return
		case <-m.Wake():
		}
		if m.Silent() {
			continue
		}
		asked := time.Now()
		device := output()
		if device == nil {
			return
		}
		if time.Since(asked) > stale {
			m.DropEffects()
		}
		device.play(m, closed)
	}
}

// smallReads reads a little at a time. Oto would top up a buffer that is nearly full with a whole one more, and effects
// would be that much later.
type smallReads struct{ *sound.Mixer }

func (s smallReads) Read(p []byte) (int, error) {
	return s.Mixer.Read(p[:min(len(p), bufferFrames/8*sound.FrameSize)])
}

// play returns once the mixer has been silent for a while.
func (s *shared) play(m *sound.Mixer, closed <-chan struct{}) {
	player := s.context.NewPlayer(smallReads{m})
	player.SetBufferSize(bufferFrames * sound.FrameSize)
	player.Play()
	s.use(1)
	defer s.use(-1)
	defer player.PauseAndStopReading()

	ticker := time.NewTicker(patience)
	defer ticker.Stop()
	for wasSilent := false; ; {
		select {
		case <-closed:
			return
		case <-m.Wake():
			wasSilent = false
		case <-ticker.C:
			silent := m.Silent()
			if silent && wasSilent {
				return
			}
			wasSilent = silent
		}
	}
}

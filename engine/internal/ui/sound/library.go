package sound

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
)

// What the library keeps before it starts afresh.
const maxClips, maxClipBytes = 4096, 64 << 20

// clip is a sound with its file, if it has one, as that was saved.
type clip struct {
	*catalog.Sound
	content []byte
	open    func() (decoder, error)
	// damaged is set once the file has failed, so that it is reported only once.
	damaged atomic.Bool
}

// library keeps the clips that have been asked for, by id.
type library struct {
	clips  map[string]*clip
	size   int
	report func(*catalog.Problem)
}

// clip returns nil if there is nothing to play.
func (l *library) clip(s *catalog.Sound, assets Assets) *clip {
	if s == nil || s.Disabled {
		return nil
	}
	c := l.clips[s.ID]
	if c == nil || c.Sound != s {
		if c != nil {
			l.size -= len(c.content)
		}
		var err error
		c, err = load(s, assets)
		if err != nil {
			c.damaged.Store(true)
			l.report(problem(s, err))
		}
		l.size += len(c.content)
		if l.clips == nil || len(l.clips) >= maxClips || l.size > maxClipBytes {
			l.clips, l.size = map[string]*clip{}, len(c.content)
		}
		l.clips[s.ID] = c
	}
	if c.damaged.Load() {
		return nil
	}
	return c
}

// load fetches a sound's file, and leaves all the reading of it for later.
func load(s *catalog.Sound, assets Assets) (*clip, error) {
	c := &clip{Sound: s}
	if s.File.Path == "" {
		return c, nil
	}
	content, found := assets(s.File)
	switch {
	case !found:
		return c, errors.New("the mod has no such file")
	case bytes.HasPrefix(content, []byte("RIFF")):
		c.open = func() (decoder, error) { return openWAV(content) }
	case bytes.HasPrefix(content, []byte("OggS")):
		c.open = func() (decoder, error) { return openOgg(content) }
	default:
		return c, errForeign
	}
	c.content = content
	return c, nil
}

func problem(s *catalog.Sound, err error) *catalog.Problem {
	return &catalog.Problem{Place: s.File.Place, Word: "file", Message: fmt.Sprintf("sound %q: %.200q: %v", s.ID, s.File.Path, err)}
}

// Check decodes every file that a sound names.
func Check(c *catalog.Catalog, assets Assets) (problems catalog.Problems) {
	type file struct{ mod, path string }
	verdicts, reported := map[file]error{}, map[catalog.Asset]bool{}
	for _, d := range c.All(catalog.Sounds) {
		s := c.Sounds[d.ID]
		if s == nil || s.File.Path == "" || reported[s.File] {
			continue
		}
		name := file{s.File.Place.Mod, s.File.Path}
		err, known := verdicts[name]
		if !known {
			err = decodeAll(s, assets)
			verdicts[name] = err
		}
		reported[s.File] = true
		if err != nil {
			problems = append(problems, problem(s, err))
		}
	}
	return problems
}

func decodeAll(s *catalog.Sound, assets Assets) error {
	c, err := load(s, assets)
	if err != nil {
		return err
	}
	d, err := c.open()
	for frames := make([]frame, chunkFrames); err == nil; {
		_, err = d.read(frames)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

package save_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/profile"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
	"github.com/waydown-game/waydown/engine/internal/session"
)

// stored is seal without the work of compressing, which would take most of a fuzzer's time.
func stored(magic string, body []byte) []byte {
	body = body[:min(len(body), 0xffff)]
	low, high := byte(len(body)), byte(len(body)>>8)
	return frame(magic, 1, len(body), append([]byte{1, low, high, ^low, ^high}, body...))
}

// restoreAndPlay requires that whatever is accepted is sound, can be played and shown, and saves again.
func restoreAndPlay(t *testing.T, s *session.Session, body []byte) (accepted bool) {
	if s.Runs.Restore(stored(saveMagic, body)) != nil {
		return false
	}
	for _, command := range []turn.Command{
		{Action: "answer", Targets: []any{1}}, {Action: "count"}, {Action: "move", Targets: []any{"south"}}, {Action: "stock"}, {Action: "descend"},
	} {
		view := view.New(s.Game())
		for p := range view.Bounds.Points() {
			view.Cell(p)
		}
		_, err := s.Do(command)
		require.NoError(t, err)
	}
	view.Messages(s.Game().World, 0)
	require.NoError(t, s.Game().World.Verify())
	hash := s.Game().World.Hash()
	file, failed := s.Runs.Encode()
	require.NoError(t, failed)
	if s.Runs.Restore(file) == nil { // play may have taken a counter past its limit
		require.Equal(t, hash, s.Game().World.Hash())
	}
	return true
}

func FuzzSave(f *testing.F) {
	s := cellar(f, session.Config{}).Session()
	f.Add(bodyOf(f, sample(f, "run.save")))
	f.Add(bodyOf(f, sampleOf(f, 2, "branch.save")))
	f.Fuzz(func(t *testing.T, body []byte) {
		_, _ = save.Decode(append([]byte(saveMagic), body...))
		restoreAndPlay(t, s, body)
	})
}

func TestNoByteOfASavesBodyCanBreakTheGame(t *testing.T) {
	s, body, accepted := cellar(t, session.Config{}).Session(), bodyOf(t, sample(t, "run.save")), 0
	for at, original := range body {
		if original >= 'A' && original <= 'z' {
			continue // mostly names of fields, which the fuzzer covers
		}
		for _, changed := range []byte{original + 1, original ^ 0x20, 0} {
			body[at] = changed
			if restoreAndPlay(t, s, body) {
				accepted++
			}
		}
		body[at] = original
	}
	require.Greater(t, accepted, 100)
}

func FuzzReplay(f *testing.F) {
	f.Add(bodyOf(f, sample(f, "run.replay")))
	f.Add(bodyOf(f, sampleOf(f, 2, "branch.replay")))
	short, err := save.DecodeReplay(sample(f, "run.replay"))
	require.NoError(f, err)
	short.Steps = short.Steps[:8]
	file, err := short.Encode()
	require.NoError(f, err)
	f.Add(bodyOf(f, file))
	f.Fuzz(func(_ *testing.T, body []byte) {
		_, _ = save.DecodeReplay(append([]byte(replayMagic), body...))
		replay, err := save.DecodeReplay(stored(replayMagic, body))
		if err != nil {
			return
		}
		playback, err := devtools.OpenReplay(replay, session.Config{Limits: sandbox.Limits{Steps: 200_000}})
		if err != nil {
			return
		}
		// As the viewer does, it goes on after a difference.
		for !playback.Done() && playback.Step() == nil {
			_ = playback.Check()
			playback.Bookmark()
		}
		view.New(playback.Tools.Session().Game())
		_ = playback.Back(playback.Next - 1)
		view.New(playback.Tools.Session().Game())
	})
}

func FuzzProfile(f *testing.F) {
	f.Add(bodyOf(f, sampleOf(f, 2, "cellar.profile")))
	f.Fuzz(func(t *testing.T, body []byte) {
		whole, err := save.DecodeProfile(stored("WAYDPROF", body))
		if err != nil {
			return
		}
		again, err := save.NewProfile(whole).Table()
		require.NoError(t, err)
		require.True(t, profile.Equal(whole, again))
	})
}

package modkit

import (
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

// Run starts a game with no display and lets a script drive it. Faults of the game's scripts are written to Err,
// and do not stop it.
func (s Setup) Run(path string, seed uint64) error {
	script, err := readScript(path)
	if err != nil {
		return notice.Explain(err)
	}
	w, err := s.open(session.Config{Dev: true, Record: true, Notify: func(n notice.Notice) {
		if !n.HiddenState {
			s.printNotice(n)
		}
	}})
	if err != nil {
		return err
	}
	err = w.tools.Game().Runs.Start(seed)
	if err == nil {
		err = w.Runtime.NewDriver(nil).Run(script, 0)
	}
	if err != nil {
		return notice.Explain(err)
	}
	return nil
}

func readScript(path string) (mods.File, error) {
	file := mods.File{Path: path, Name: mods.Printable(path)}
	raw, err := mods.ReadFile(path, "a script", 2*sandbox.MaxSource) // UTF-16 takes two bytes a character
	if err == nil {
		file.Text, err = mods.DecodeText(file.Name, raw)
	}
	return file, err
}

package home

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/waydown-game/waydown/engine/internal/mods"
)

// SetEnabled takes id off the disabled list or puts it on. The rest of the
// file stays as it is, comments, line ends and encoding included. A file with
// a mistake is reported and left alone.
func (f Folder) SetEnabled(id string, on bool) error {
	if err := mods.CheckID(id); err != nil {
		return err
	}
	path := f.SettingsPath()
	saved, text, err := f.readSettings()
	if err != nil {
		return err
	}
	settings, err := parseSettings(path, text)
	if err != nil || slices.Contains(settings.Disabled, id) != on {
		return err
	}

	edited, err := editSaved(saved, id, on)
	if err == nil {
		err = replaceFile(path, edited)
	}
	if err != nil {
		return mods.Problemf(path, 0, "cannot be written: %v", cause(err))
	}
	return nil
}

// editSaved changes the disabled list of a file that has no mistakes.
func editSaved(saved []byte, id string, on bool) ([]byte, error) {
	mark, codec := encodingOf(saved)
	decoded, err := codec.NewDecoder().Bytes(saved[len(mark):])
	if err != nil {
		return nil, err
	}
	edit := addDisabled
	if on {
		edit = removeDisabled
	}
	encoded, err := codec.NewEncoder().Bytes([]byte(edit(string(decoded), id)))
	return slices.Concat(mark, encoded), err
}

// encodingOf returns the byte order marks that the file starts with (tools
// sometimes add a second), and the encoding of the rest.
func encodingOf(saved []byte) ([]byte, encoding.Encoding) {
	for mark, codec := range map[string]encoding.Encoding{
		"\xef\xbb\xbf": encoding.Nop,
		"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		end := 0
		for bytes.HasPrefix(saved[end:], []byte(mark)) {
			end += len(mark)
		}
		if end > 0 {
			return saved[:end], codec
		}
	}
	return nil, encoding.Nop
}

func replaceFile(path string, data []byte) error {
	// People keep settings elsewhere behind a link, which must stay a link.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}

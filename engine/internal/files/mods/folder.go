package mods

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/charmap"
)

// maxLinkHops ends a chain of links that goes round in a circle.
const maxLinkHops = 16

// Read reads a mod from a folder. It looks through extra top folders, and
// takes one .lua file without a manifest as a single-file mod. origin names
// the folder in diagnostics.
func Read(fsys fs.FS, origin string) (*Mod, error) {
	if path, onDisk := fsys.(Path); onDisk {
		return Open(string(path))
	}
	return readFolder(fsys, origin, origin)
}

func readFolder(fsys fs.FS, origin, label string) (*Mod, error) {
	if fsys == nil {
		return nil, problemf(origin, 0, "holds no mod: the file system is nil")
	}
	w := walker{fsys: fsys, origin: origin}
	if err := w.walk(".", []string{"."}); err != nil {
		return nil, err
	}
	return assemble(w.files, origin, label)
}

// walker lists a folder. It follows links itself, since os.DirFS would follow
// them out of the mod.
type walker struct {
	fsys    fs.FS
	origin  string
	entries int
	files   []listed
}

// walk lists the folder that the mod sees at dir. trail holds the link-free
// path of each folder on the way there, dir's own last.
func (w *walker) walk(dir string, trail []string) error {
	entries, err := w.readDir(dir, trail[len(trail)-1])
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if IsLitter(entry.Name()) {
			continue
		}
		if err := w.visit(dir, trail, entry); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) visit(dir string, trail []string, entry fs.DirEntry) error {
	stored := path.Join(dir, entry.Name())
	name := displayName(w.origin, stored)
	inside, err := cleanPath(decodeName(stored, charmap.Windows1252), name)
	if inside == "" {
		return err
	}

	target := path.Join(trail[len(trail)-1], entry.Name())
	if entry.Type()&fs.ModeSymlink != 0 {
		target, err = w.follow(target)
		if err != nil {
			return problemf(name, 0, "this link %v; put a copy of what it points to in its place", err)
		}
	}
	info, err := fs.Stat(w.fsys, target)
	switch {
	case err != nil:
		return unreadable(name, err)
	case info.IsDir() && slices.Contains(trail, target):
		return problemf(name, 0, "this link leads back to a folder that holds it; remove it")
	case info.IsDir():
		return w.walk(stored, append(slices.Clip(trail), target))
	case isSpecial(info.Mode()):
		return notOrdinary(name)
	case len(w.files) == maxFiles:
		return tooManyFiles(w.origin)
	}
	open := func() (io.ReadCloser, error) { return w.fsys.Open(target) }
	w.files = append(w.files, listed{path: inside, name: name, size: info.Size(), open: open})
	return nil
}

func (w *walker) readDir(dir, target string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.fsys, target)
	if err != nil {
		return nil, unreadable(displayName(w.origin, dir), err)
	}
	w.entries += len(entries)
	if w.entries > maxEntries {
		return nil, tooManyFiles(w.origin)
	}
	return entries, nil
}

var (
	errLinkLeaves = errors.New("leads outside the mod or has an absolute path")
	errLinkBroken = errors.New("leads nowhere")
)

// follow returns the link-free path that link stands for. It takes one
// element at a time, because ".." after another link is not what it seems.
func (w *walker) follow(link string) (string, error) {
	at, ahead := path.Dir(link), []string{path.Base(link)}
	for hops := 0; len(ahead) > 0; {
		next := path.Join(at, ahead[0])
		ahead = ahead[1:]
		if next == ".." {
			return "", errLinkLeaves
		}
		info, err := fs.Lstat(w.fsys, next)
		if err != nil {
			return "", errLinkBroken
		}
		// A file system that cannot show links must not get to follow one.
		if info.Mode()&fs.ModeSymlink == 0 && next != link {
			at = next
			continue
		}
		target, err := fs.ReadLink(w.fsys, next)
		hops++
		if err != nil || hops > maxLinkHops {
			return "", errLinkBroken
		}
		target = filepath.ToSlash(target)
		if path.IsAbs(target) || filepath.VolumeName(target) != "" {
			return "", errLinkLeaves
		}
		ahead = append(strings.Split(target, "/"), ahead...)
	}
	return at, nil
}

// isSpecial reports whether opening or reading such a file could wait for ever.
func isSpecial(mode fs.FileMode) bool {
	return mode&(fs.ModeNamedPipe|fs.ModeSocket|fs.ModeDevice|fs.ModeCharDevice) != 0
}

func notOrdinary(name string) error {
	return problemf(name, 0, "is a pipe, socket or device; use an ordinary file")
}

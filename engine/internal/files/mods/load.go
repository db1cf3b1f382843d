package mods

import (
	"io"
	"maps"
	"slices"
)

// listed is a file of a folder or zip that has not been read yet.
type listed struct {
	path string // cleaned by cleanPath
	name string // for diagnostics
	size int64  // as claimed
	open func() (io.ReadCloser, error)
}

// load checks the claimed sizes before it reads anything, so a zip bomb costs
// nothing, and the true sizes as it goes.
func load(files []listed, origin string) (map[string]content, error) {
	claimed := sizeBudget{origin: origin}
	for _, file := range files {
		if err := claimed.spend(file, file.size); err != nil {
			return nil, err
		}
	}
	actual := sizeBudget{origin: origin}
	contents := make(map[string]content, len(files))
	for _, file := range files {
		key := fold(file.path)
		if other, ok := contents[key]; ok {
			return nil, sameName(other.Path, file)
		}
		limit, _ := sizeLimit(file.path)
		data, err := readAtMost(file.open, limit)
		if err != nil {
			return nil, unreadable(file.name, err)
		}
		if err := actual.spend(file, int64(len(data))); err != nil {
			return nil, err
		}
		contents[key] = content{File{Path: file.path, Name: file.name}, string(data)}
	}
	return contents, nil
}

func decodeScripts(contents map[string]content) (err error) {
	for _, key := range slices.Sorted(maps.Keys(contents)) {
		if file := contents[key]; isScript(key) {
			file.Text, err = DecodeText(file.Name, []byte(file.saved))
			if err != nil {
				return err
			}
			if file.Text == file.saved {
				file.Text = file.saved // one copy serves for both
			}
			contents[key] = file
		}
	}
	return nil
}

func sameName(other string, file listed) error {
	return problemf(file.name, 0, "%q and %q are the same name but for letter case or the encoding of accents, and so one file on Windows and macOS; rename or remove one",
		other, file.path)
}

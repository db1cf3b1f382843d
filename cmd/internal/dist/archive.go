package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"
)

func (s source) writeArchives(folder string, names []string) error {
	chosen, err := choose(names)
	if err != nil {
		return err
	}
	for _, p := range chosen {
		files, err := s.contents(p)
		if err != nil {
			return err
		}
		packed, err := pack(p, files, s.date)
		if err == nil {
			err = write(folder, file{name: p.archive(), data: packed})
		}
		// After each, so that the sums are right for what is there even if a later build fails.
		if err == nil {
			err = writeChecksums(folder)
		}
		if err != nil {
			return err
		}
		fmt.Printf("%s (%.1f MB)\n", filepath.Join(folder, p.archive()), float64(len(packed))/1e6)
	}
	return nil
}

func (s source) contents(p platform) ([]file, error) {
	scratch, err := os.MkdirTemp("", "waydown-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary, err := s.build(p, scratch)
	if err != nil {
		return nil, err
	}
	program, err := os.ReadFile(binary)
	if err != nil {
		return nil, err
	}
	guide, err := s.guide(p)
	if err != nil {
		return nil, err
	}
	files, err := s.companions(p)
	return append(files, guide, file{name: p.program(), data: program, executable: true}), err
}

func (s source) guide(p platform) (file, error) {
	run, examples := "./waydown", "examples/"
	if p.os == "windows" {
		run, examples = `.\waydown`, `examples\`
	}
	text, err := s.fill("README.txt", map[string]string{"OS": p.os, "Run": run, "Examples": examples})
	return p.text("README.txt", text), err
}

// pack gives bytes that depend only on the files and the date: no owner, umask, time zone or order of the machine's.
func pack(p platform, files []file, date time.Time) ([]byte, error) {
	// A zip cannot hold an earlier date.
	if earliest := time.Date(1980, 1, 2, 0, 0, 0, 0, time.UTC); date.Before(earliest) {
		date = earliest
	}
	var packed bytes.Buffer
	writeAll := writeTar
	if p.os == "windows" {
		writeAll = writeZip
	}
	err := writeAll(&packed, entries(p.folder(), files), date.UTC())
	return packed.Bytes(), err
}

// entries puts files under top and sorts them, with an entry that ends in a slash for each folder.
func entries(top string, files []file) (all []file) {
	for _, f := range files {
		f.name = path.Join(top, f.name)
		all = append(all, f)
		for folder := path.Dir(f.name); folder != "."; folder = path.Dir(folder) {
			all = append(all, file{name: folder + "/", executable: true})
		}
	}
	slices.SortFunc(all, func(a, b file) int { return strings.Compare(a.name, b.name) })
	return slices.CompactFunc(all, func(a, b file) bool { return a.name == b.name })
}

func writeTar(w io.Writer, files []file, date time.Time) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		err := archive.WriteHeader(&tar.Header{Name: f.name, Size: int64(len(f.data)), Mode: int64(f.mode()), ModTime: date})
		if err == nil {
			_, err = archive.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, files []file, date time.Time) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: date}
		if header.SetMode(f.mode()); strings.HasSuffix(f.name, "/") {
			header.SetMode(f.mode() | fs.ModeDir)
		}
		entry, err := archive.CreateHeader(header)
		if err == nil {
			_, err = entry.Write(f.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

// writeChecksums lists those of this version's archives that are in the folder, as sha256sum does.
func writeChecksums(folder string) error {
	var sums []byte
	for _, p := range platforms {
		packed, err := os.ReadFile(filepath.Join(folder, p.archive()))
		if err == nil {
			sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(packed), p.archive())
		} else if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return write(folder, file{name: "SHA256SUMS", data: sums})
}

// write replaces a file whole, which works even for a program that is running.
func write(folder string, f file) error {
	target := filepath.Join(folder, filepath.FromSlash(f.name))
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(target, bytes.NewReader(f.data)); err != nil {
		return err
	}
	return os.Chmod(target, f.mode())
}

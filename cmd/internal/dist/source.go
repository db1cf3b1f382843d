package main

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"
	"time"

	"github.com/waydown-game/waydown/cmd/internal/archive"
	"github.com/waydown-game/waydown/cmd/internal/release"
)

const (
	mainPackage  = "./cmd/waydown"
	commitSymbol = "github.com/waydown-game/waydown/cmd/internal/release.commit"
)

// source is the tree that is being packaged.
type source struct {
	root, commit string
	date         time.Time
}

// goTool runs Go for a platform, overriding the settings that commonly differ between machines.
func (s source) goTool(p release.Platform, args ...string) ([]byte, error) {
	command := exec.Command("go", args...)
	command.Dir, command.Stderr = s.root, os.Stderr
	command.Env = append(os.Environ(), "GOOS="+p.OS, "GOARCH="+p.Arch, "CGO_ENABLED=0", "GOFLAGS=-buildvcs=false",
		"GOAMD64=v1", "GOARM64=v8.0", "GOEXPERIMENT=", "GOFIPS140=off", "GOWORK=off")
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s for %s: %w", args[0], p, err)
	}
	return output, nil
}

// build writes the program into folder, and returns its path.
func (s source) build(p release.Platform, folder string) (string, error) {
	binary := filepath.Join(folder, p.Program("waydown"))
	_, err := s.goTool(p, "build", "-trimpath", "-ldflags=-s -w -X "+commitSymbol+"="+s.commit, "-o", binary, mainPackage)
	if err == nil && p.OS == "windows" {
		err = label(binary)
	}
	return binary, err
}

// companions are what goes with the program: the licence, the notices, the examples and the manual.
func (s source) companions(p release.Platform) ([]archive.File, error) {
	if err := s.checkGameNotices(mainPackage, p); err != nil {
		return nil, err
	}
	notices, err := s.notices(p)
	if err != nil {
		return nil, err
	}
	licence, err := os.ReadFile(filepath.Join(s.root, "LICENSE"))
	if err != nil {
		return nil, err
	}
	examples, err := s.tree("scripts/examples", "examples")
	if err != nil {
		return nil, err
	}
	index, err := s.index()
	if err != nil {
		return nil, err
	}
	manual, err := s.tree("docs", "docs")
	for i, page := range manual {
		if path.Ext(page.Name) == ".md" {
			manual[i].Data = relink(page.Data)
		}
	}
	return append(append(examples, manual...), index,
		archive.File{Name: "LICENSE.txt", Data: p.Text(string(licence))}, archive.File{Name: "THIRD-PARTY-NOTICES.txt", Data: p.Text(notices)}), err
}

// index makes the manual's first page from the README's table of pages, since an archive lacks the README.
func (s source) index() (archive.File, error) {
	readme, err := os.ReadFile(filepath.Join(s.root, "README.md"))
	if err != nil {
		return archive.File{}, err
	}
	_, section, found := strings.Cut(string(readme), "\n## Manual\n")
	if !found {
		return archive.File{}, errors.New(`README.md has no section "Manual"`)
	}
	section, _, _ = strings.Cut(section, "\n## ")
	return archive.File{Name: "docs/README.md", Data: []byte("# Manual\n" + strings.ReplaceAll(section, "](docs/", "]("))}, nil
}

// tree reads a folder to ship under another name, without what editors and file managers leave behind.
func (s source) tree(folder, as string) (files []archive.File, err error) {
	tree := os.DirFS(filepath.Join(s.root, folder))
	err = fs.WalkDir(tree, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		litter := strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(name, "~")
		if litter && entry.IsDir() {
			return fs.SkipDir
		}
		if !litter && !entry.IsDir() {
			var data []byte
			data, err = fs.ReadFile(tree, name)
			files = append(files, archive.File{Name: path.Join(as, name), Data: data})
		}
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", folder, err)
	}
	return files, nil
}

var linkOutOfDocs = regexp.MustCompile(`!?\[([^\]]*)\]\(\.\./([^)]*)\)`)

// relink points a page at the examples' place in an archive, and makes plain text of links to the rest of the source.
func relink(page []byte) []byte {
	return linkOutOfDocs.ReplaceAllFunc(page, func(link []byte) []byte {
		parts := linkOutOfDocs.FindSubmatch(link)
		if bytes.HasPrefix(parts[2], []byte("scripts/examples")) {
			return bytes.Replace(link, []byte("](../scripts/"), []byte("](../"), 1)
		}
		return parts[1]
	})
}

// fill renders a template of assets/dist.
func (s source) fill(name string, values map[string]string) (string, error) {
	page, err := template.ParseFiles(filepath.Join(s.root, "assets", "dist", name))
	if err != nil {
		return "", err
	}
	var text strings.Builder
	values["Version"] = release.Version
	err = page.Option("missingkey=error").Execute(&text, values)
	return text.String(), err
}

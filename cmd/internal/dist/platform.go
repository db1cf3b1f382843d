package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/cmd/internal/release"
)

// platform is a system and a processor, by Go's names.
type platform struct{ os, arch string }

var platforms = []platform{
	{"linux", "amd64"}, {"linux", "arm64"}, {"windows", "amd64"}, {"windows", "arm64"}, {"darwin", "amd64"}, {"darwin", "arm64"},
}

// choose returns the platforms named as OS/ARCH, or all if none is.
func choose(names []string) (chosen []platform, err error) {
	if len(names) == 0 {
		return platforms, nil
	}
	for _, name := range names {
		i := slices.IndexFunc(platforms, func(p platform) bool { return name == p.String() || name == p.os+"/"+p.arch })
		if i < 0 {
			return nil, fmt.Errorf("there is no archive for %q; choose from %v", name, platforms)
		}
		chosen = append(chosen, platforms[i])
	}
	return chosen, nil
}

func (p platform) String() string { return strings.Replace(p.os, "darwin", "macos", 1) + "/" + p.arch }

// folder is the one folder at the top of the archive.
func (p platform) folder() string {
	return "waydown-" + release.Version + "-" + strings.Replace(p.String(), "/", "-", 1)
}

func (p platform) archive() string {
	if p.os == "windows" {
		return p.folder() + ".zip"
	}
	return p.folder() + ".tar.gz"
}

func (p platform) program() string {
	if p.os == "windows" {
		return "waydown.exe"
	}
	return "waydown"
}

// text makes a file with the platform's line ends.
func (p platform) text(name, text string) file {
	if text = strings.ReplaceAll(text, "\r\n", "\n"); p.os == "windows" {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return file{name: name, data: []byte(text)}
}

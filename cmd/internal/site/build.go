package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/klauspost/compress/zstd"

	"github.com/waydown-game/waydown/assets"
	"github.com/waydown-game/waydown/cmd/internal/release"
)

// site is what the page's scripts import as "site.json".
type site struct {
	// Version goes into the addresses of files, so that no cache can mix two builds.
	Version  string           `json:"version"`
	Program  release.Download `json:"program"`
	Examples []example        `json:"examples"`
	// Stubs and Modules are for completion.
	Stubs   string   `json:"stubs"`
	Modules []string `json:"modules"`
}

// build replaces folder with the site, and returns the size of all its files. If it fails, the old site stays.
func (s source) build(folder string) (size int64, err error) {
	folder, err = filepath.Abs(folder)
	if err != nil {
		return 0, err
	}
	fresh := folder + ".new"
	defer os.RemoveAll(fresh)
	if err := errors.Join(os.RemoveAll(fresh), os.MkdirAll(fresh, 0o777), s.installTools()); err != nil {
		return 0, err
	}
	if err := s.writeSite(fresh); err != nil {
		return 0, err
	}
	if err := errors.Join(os.RemoveAll(folder), os.Rename(fresh, folder)); err != nil {
		return 0, err
	}
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			return 0, err
		}
		size += info.Size()
	}
	return size, err
}

func (s source) writeSite(folder string) (err error) {
	var site site
	site.Program, err = s.writeProgram(folder)
	if err != nil {
		return err
	}
	site.Examples, err = s.examples()
	if err != nil {
		return err
	}
	site.Stubs, site.Modules, err = s.api()
	if err != nil {
		return err
	}
	site.Version, err = s.version(site)
	if err != nil {
		return err
	}
	licences, err := s.writePage(folder, site)
	if err != nil {
		return err
	}
	notices, err := output(s.command(".", "go", append([]string{"run", "./cmd/internal/dist", "web-notices"}, licences...)...))
	if err != nil {
		return err
	}
	licence, err := os.ReadFile(s.path("LICENSE"))
	if err != nil {
		return err
	}
	var icon bytes.Buffer
	return errors.Join(
		png.Encode(&icon, assets.Icon()[len(assets.Icon())-1]),
		os.WriteFile(filepath.Join(folder, "icon.png"), icon.Bytes(), 0o666),
		os.WriteFile(filepath.Join(folder, "LICENSE.txt"), licence, 0o666),
		os.WriteFile(filepath.Join(folder, "THIRD-PARTY-NOTICES.txt"), []byte(notices+"\n"), 0o666),
	)
}

// writeProgram packs the wasm itself, since a host may not. Zstandard makes it a seventh smaller than gzip does.
func (s source) writeProgram(folder string) (release.Download, error) {
	scratch := filepath.Join(folder, "game.wasm")
	defer os.Remove(scratch)
	compile := s.command(".", "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", scratch, "./cmd/internal/web")
	compile.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	if _, err := output(compile); err != nil {
		return release.Download{}, err
	}
	wasm, err := os.ReadFile(scratch)
	if err != nil {
		return release.Download{}, err
	}
	// A browser unpacks no larger window, if the host declares the packing.
	packer, err := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedBestCompression), zstd.WithWindowSize(8<<20))
	if err != nil {
		return release.Download{}, err
	}
	packed, name := packer.EncodeAll(wasm, nil), "game-"+release.Digest(wasm)+".wasm.zst"
	return release.Download{Name: name, Size: len(wasm), Packed: len(packed)}, os.WriteFile(filepath.Join(folder, name), packed, 0o666)
}

// version digests all that goes into the bundles.
func (s source) version(site site) (string, error) {
	all, err := json.Marshal(site)
	if err != nil {
		return "", err
	}
	page := os.DirFS(s.path(pageFolder))
	for _, pattern := range []string{"*.html", "*.js*", "src/*.js", "src/*.css"} {
		names, _ := fs.Glob(page, pattern) // only a malformed pattern fails
		for _, name := range names {
			content, err := fs.ReadFile(page, name)
			if err != nil {
				return "", err
			}
			all = append(all, content...)
		}
	}
	return release.Digest(all), nil
}

// writePage returns the licences of the packages that it bundled, as TITLE=FILE.
func (s source) writePage(folder string, site site) (licences []string, err error) {
	root, err := output(s.command(".", "go", "env", "GOROOT"))
	if err != nil {
		return nil, err
	}
	goRuntime, err := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	input, err := json.Marshal(map[string]any{"site": site, "goRuntime": string(goRuntime)})
	if err != nil {
		return nil, err
	}
	bundle := s.command(pageFolder, "node", "build.js", folder)
	bundle.Stdin = bytes.NewReader(input)
	listed, err := output(bundle)
	return strings.Split(listed, "\n"), err
}

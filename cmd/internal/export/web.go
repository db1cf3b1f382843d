package export

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/waydown-game/waydown/cmd/internal/archive"
	"github.com/waydown-game/waydown/cmd/internal/release"
)

// serviceWorker stays beside the page, since it can serve only what is in its own folder and below.
const serviceWorker = "sw.js"

// forWeb names files after their content, so that no cache can mix two uploads.
func (g game) forWeb(runtime []byte) ([]archive.File, error) {
	files, err := archive.Unzip(runtime)
	if err != nil {
		return nil, err
	}
	// A gzip file ends with the size of its content.
	const sizeBytes = 4
	i := slices.IndexFunc(files, func(f archive.File) bool { return f.Name == release.WebProgram && len(f.Data) > sizeBytes })
	if i < 0 {
		return nil, fmt.Errorf("it has no %s", release.WebProgram)
	}
	packed, engine, bundle := files[i].Data, "engine-"+release.Digest(runtime), "game-"+release.Digest(g.encoded)+".dat"
	size := int(binary.LittleEndian.Uint32(packed[len(packed)-sizeBytes:]))
	others := []string{"icon.png", "manifest.json"} // what the page fetches again, to keep for playing offline
	for n := range files {
		if files[n].Name == serviceWorker {
			continue
		}
		files[n].Name = engine + "/" + files[n].Name
		if n != i {
			others = append(others, files[n].Name)
		}
	}
	page, err := fillPage("index.html", map[string]any{
		"Game": g.Bundle, "Engine": engine, "Notices": noticesName,
		"Facts": map[string]any{
			"id": g.ID, "bundle": bundle, "dev": g.Dev, "version": engine + "-" + bundle, "files": others,
			"program": release.Download{Name: files[i].Name, Size: size, Packed: len(packed)},
		},
	})
	if err != nil {
		return nil, err
	}
	icon, err := encodePNG(g.Icon[len(g.Icon)-1])
	if err != nil {
		return nil, err
	}
	manifest, err := g.webManifest()
	return append(files,
		archive.File{Name: "index.html", Data: page}, archive.File{Name: "icon.png", Data: icon},
		archive.File{Name: "manifest.json", Data: manifest}, archive.File{Name: bundle, Data: g.encoded},
	), err
}

// webManifest lets a player add the page to a home screen.
func (g game) webManifest() ([]byte, error) {
	size := g.Icon[len(g.Icon)-1].Bounds().Size()
	return json.MarshalIndent(map[string]any{
		"name": g.Name, "description": g.Description, "start_url": ".", "display": "standalone",
		"background_color": "#111111", "theme_color": "#000000",
		"icons": []any{map[string]any{"src": "icon.png", "sizes": fmt.Sprintf("%dx%d", size.X, size.Y), "type": "image/png"}},
	}, "", "  ")
}

// Package scripts holds the packaged game.
package scripts

import (
	"embed"
	"io/fs"
)

//go:embed base
var files embed.FS

// Base is the packaged game, for engine.Options.
var Base = func() fs.FS {
	base, err := fs.Sub(files, "base")
	if err != nil {
		panic(err) // only an invalid name fails, and this one is a constant
	}
	return base
}()

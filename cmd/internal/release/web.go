package release

import (
	"crypto/sha256"
	"fmt"
)

// Download is what assets/web/src/download.js needs to know of the wasm: its file, and its size unpacked and packed.
type Download struct {
	Name   string `json:"name"`
	Size   int    `json:"size"`
	Packed int    `json:"packed"`
}

// Digest is a short hash for a file's name or address, so that no cache can mix two versions.
func Digest(content []byte) string { return fmt.Sprintf("%.5x", sha256.Sum256(content)) }

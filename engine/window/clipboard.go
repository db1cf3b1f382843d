//go:build !js

package window

import "github.com/atotto/clipboard"

// clipboardText is empty where it cannot be read, as on Linux without xclip, xsel or wl-paste.
func clipboardText() string {
	text, _ := clipboard.ReadAll()
	return text
}

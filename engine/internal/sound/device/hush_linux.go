//go:build linux && !android

package device

import "github.com/ebitengine/purego"

// hush keeps ALSA from printing a page of complaints when it finds no card.
func hush() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return
	}
	setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	if err != nil {
		return
	}
	// The handler is variadic, which a Go callback cannot be. Any C function that ignores its arguments will do.
	if nothing, err := purego.Dlsym(alsa, "snd_asoundlib_version"); err == nil {
		_, _, _ = purego.SyscallN(setHandler, nothing)
	}
}

package sandbox

const (
	noLoading      = "scripts cannot compile code or read files; put the code in a module and require it"
	noEnvironments = "scripts cannot change environments; pass a table of values instead"
	noModule       = "a module is a file that returns a table; load it with require"
)

var absentNames = map[string]string{
	"io":             "scripts cannot use files; use print for output, and keep data in a module or in saved state",
	"os":             "scripts cannot see the clock or the system, so that every run is the same; count turns, and use math.random",
	"debug":          "there is no debug library; an error already comes with its line and a traceback",
	"package":        noModule,
	"module":         noModule,
	"load":           noLoading,
	"loadstring":     noLoading,
	"loadfile":       noLoading,
	"dofile":         noLoading,
	"getfenv":        noEnvironments,
	"setfenv":        noEnvironments,
	"coroutine":      "there are no coroutines, since they cannot be saved; keep the progress in data and go on in a later call",
	"collectgarbage": "memory is collected automatically; remove the call",
	"gcinfo":         "scripts cannot measure memory; remove the call",
	"newproxy":       "scripts cannot make userdata; use a table with a metatable",
	"test":           "a test goes in a file in the mod's tests folder; for a single-file mod NAME.lua, that is NAME.kept/tests",
}

// Absent reports whether a global that scripts may expect is left out on purpose, and what to do instead.
func Absent(name string) (advice string, ok bool) {
	advice, ok = absentNames[name]
	return advice, ok
}

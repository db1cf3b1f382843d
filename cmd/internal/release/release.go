// Package release says which Waydown this is.
package release

import "runtime/debug"

// Version is that of the program and its archives.
const Version = "1.1.0"

// commit is set by the linker for the Makefile's builds, which so do not depend on Go's -buildvcs setting.
var commit string

// Commit names the source that the program was built from, with "-modified" if that had uncommitted changes.
// It is empty if the build did not record one.
func Commit() string {
	if info, ok := debug.ReadBuildInfo(); ok && commit == "" {
		return recorded(info.Settings)
	}
	return commit
}

func recorded(settings []debug.BuildSetting) string {
	var revision, suffix string
	for _, setting := range settings {
		switch {
		case setting.Key == "vcs.revision":
			revision = setting.Value[:min(len(setting.Value), 12)]
		case setting.Key == "vcs.modified" && setting.Value == "true":
			suffix = "-modified"
		}
	}
	if revision == "" {
		return ""
	}
	return revision + suffix
}

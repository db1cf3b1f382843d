package surface

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/devtools/dap"
	"github.com/waydown-game/waydown/engine/internal/files/home"
	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/modkit"
)

// formatNames lists the keys of the files that people keep.
func formatNames() (names []string) {
	for _, key := range mods.ManifestKeys {
		names = append(names, "file mod.toml "+key)
	}
	for _, option := range new(home.Options).Each() {
		names = append(names, "file settings.toml options."+option.Name)
	}
	for _, file := range []struct {
		name, tag string
		kind      reflect.Type
	}{
		{"save", "cbor", reflect.TypeFor[save.Save]()}, {"replay", "cbor", reflect.TypeFor[save.Replay]()},
		{"profile", "cbor", reflect.TypeFor[save.Profile]()},
		{"launch.json", "json", reflect.TypeFor[dap.LaunchArguments]()},
		{"score", "toml", reflect.TypeFor[save.Score]()}, {"sim-json", "json", reflect.TypeFor[modkit.Simulation]()},
	} {
		names = append(names, fieldsOf("file "+file.name+" ", file.tag, file.kind, map[reflect.Type]bool{})...)
	}
	return names
}

// fieldsOf lists a type's fields where it is first met.
func fieldsOf(path, tag string, kind reflect.Type, seen map[reflect.Type]bool) (names []string) {
	for kind.Kind() == reflect.Pointer || kind.Kind() == reflect.Slice || kind.Kind() == reflect.Map {
		kind = kind.Elem()
	}
	if kind.Kind() != reflect.Struct || seen[kind] {
		return nil
	}
	seen[kind] = true
	for field := range kind.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get(tag), ",")
		name = cmp.Or(name, field.Name)
		if field.IsExported() && name != "-" {
			names = append(append(names, path+name), fieldsOf(path+name+".", tag, field.Type, seen)...)
		}
	}
	return names
}

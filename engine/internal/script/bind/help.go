package bind

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const overview = `Type Lua. An expression shows its value; Tab completes names and ids.
  game.hero:give("id")          game.level:spawn("id", x, y)
  dev.inspect(game.hero)        dev.trial(100, function() ... end)
  patch.item("id", { ... })     takes effect at once
help(game.say) or help("spawn") explains a function; help(dev) lists a group.`

const standardHelp = "This is part of Lua 5.1's standard library."

func help(c call) int {
	text := overview
	switch subject := c.Get(1).(type) {
	case *lua.LNilType:
	case lua.LString:
		text = helpByName(c, string(subject))
	case *lua.LFunction:
		text = helpOn(c, subject)
	default:
		names := membersOf(c, subject)
		slices.Sort(names)
		text = "members: " + cmp.Or(strings.Join(slices.Compact(names), ", "), "none")
	}
	for line := range strings.Lines(text) {
		c.r.host.Print(strings.TrimSuffix(line, "\n"))
	}
	return 0
}

func (f Function) help(class *Class) string {
	name := f.Name
	if !class.Global {
		name = strings.ToLower(class.Name) + ":" + name
	} else if class.Name != "" {
		name = class.Name + "." + name
	}
	return strings.TrimSuffix(name+"("+f.Params+"): "+f.Returns, ": ") + "\n  " + f.Doc + "\n"
}

func helpByName(c call, name string) (text string) {
	bare := name[strings.LastIndexAny(name, ".:")+1:]
	var known []string
	for _, class := range Classes() {
		if strings.EqualFold(class.Name, name) && name != "" {
			text += class.Doc + "\nmembers: " + strings.Join(slices.Sorted(slices.Values(class.Members())), ", ") + "\n"
		}
		known = append(known, class.Members()...)
		for _, function := range class.Functions {
			if about := function.help(class); function.Name == bare && (bare == name || strings.HasPrefix(about, name) || !class.Global) {
				text += about
			}
		}
		for _, property := range class.Properties {
			if property.Name == bare {
				text += fmt.Sprintf("%s: %s\n  %s\n", strings.TrimPrefix(strings.ToLower(class.Name)+"."+bare, "."), property.Type, property.Doc)
			}
		}
	}
	if library, _, _ := strings.Cut(name, "."); text == "" {
		if members, global := Globals(false)[library]; global && (library == name || slices.Contains(members, bare)) {
			return standardHelp
		}
		c.check(suggest.Unknown("name", bare, known))
	}
	return text
}

// helpOn explains a function of the API, or quotes the comment above one of a script's.
func helpOn(c call, fn *lua.LFunction) string {
	if fn == c.r.bindings.shared["help"] {
		return overview
	}
	if about, bound := c.r.bindings.help[fn]; bound {
		return about
	}
	for callback, supervised := range c.r.handles.callbacks {
		if supervised == fn && callback != nil {
			fn = c.r.luaOf(callback)
			break
		}
	}
	if fn.IsG {
		return standardHelp
	}
	origin := sandbox.Origin(fn)
	text := fmt.Sprintf("defined at %s:%d\n", origin.File, origin.Line)
	lines := strings.Split(c.r.compiler.chunks[origin.File].text, "\n")
	if origin.Line < 1 || origin.Line > len(lines) {
		return text
	}
	first := origin.Line - 1
	for first > 0 && strings.HasPrefix(strings.TrimSpace(lines[first-1]), "--") {
		first--
	}
	return text + strings.Join(lines[first:origin.Line], "\n")
}

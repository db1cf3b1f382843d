package bind

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// show writes a value as it would be typed, cut short where it is deep or long.
func show(c call, value lua.LValue, depth int) string {
	const deepest = 3
	t, isTable := sandbox.AsTable(value)
	switch text, isText := value.(lua.LString); {
	case isText && depth == 0 && strings.Contains(string(text), "\n"):
		return "[[\n" + string(text) + "]]"
	case isText:
		c.Charge(min(len(text), 500) / 2)
		return fmt.Sprintf("%.500q", string(text))
	case value.Type() == lua.LTFunction:
		return "function"
	case !isTable:
		return c.r.vm.ToString(c.LState, value)
	case depth > deepest:
		return "{ ... }"
	}
	return strings.Replace("{ "+strings.Join(showEntries(c, t, depth), ", ")+" }", "{  }", "{}", 1)
}

func showEntries(c call, t sandbox.Table, depth int) (parts []string) {
	const longest = 40
	count := c.each(t, func(key, inner lua.LValue) {
		switch name, named := key.(lua.LString); {
		case len(parts) == longest:
		case key == lua.LNumber(len(parts)+1):
			parts = append(parts, show(c, inner, depth+1))
		case named:
			c.Charge(4 * textSteps(string(name)))
			parts = append(parts, string(name)+" = "+show(c, inner, depth+1))
		default:
			parts = append(parts, "["+show(c, key, depth+1)+"] = "+show(c, inner, depth+1))
		}
	})
	if count > longest {
		parts = append(parts, "...")
	}
	return parts
}

// pretty is show for a person at the console: text as it reads, a function by its help, and a long table an entry
// to a line.
func pretty(c call, value lua.LValue) string {
	switch value := value.(type) {
	case lua.LString:
		if strings.Contains(string(value), "\n") {
			return string(value)
		}
	case *lua.LFunction:
		return strings.TrimSuffix(helpOn(c, value), "\n")
	}
	if t, ok := sandbox.AsTable(value); ok {
		if c.GetMetaField(value, "__name") == lua.LString(summaryShape.Name) {
			return c.GetField(value, "text").String()
		}
		if len(show(c, value, 0)) > oneLine {
			return "{\n  " + strings.Join(showEntries(c, t, 0), ",\n  ") + "\n}"
		}
	}
	return show(c, value, 0)
}

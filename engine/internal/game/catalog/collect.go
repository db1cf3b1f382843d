package catalog

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// collector checks declarations, and files each under the definition, event or action that it is about.
type collector struct {
	b *builder
	// hooks counts the listeners and hooks of one mod that have one name.
	hooks map[string]int
	// yieldedKeys are the definitions whose id a mod has used for a key of its own.
	yieldedKeys []*Definition
}

var validID = regexp.MustCompile(`^([a-z0-9_-]{1,64}:)?[\pL\pN_-]{1,64}$`)

// register notes every id first, so that declarations may name each other in any order.
func (c *collector) register(declarations []*Declaration, game diag.Position) {
	for serial, d := range declarations {
		if d.Verb != Define {
			continue
		}
		namespace := d.Registry.namespace()
		if c.b.definitions[namespace] == nil {
			c.b.definitions[namespace] = map[string]*Definition{}
		}
		c.yieldKey(d, declarations)
		switch earlier := c.b.definitions[namespace][d.ID]; {
		case earlier != nil:
			c.b.problem(d.Place, "", "%s is already defined at %s; use patch.%s to change it", d.title(), earlier.Place, earlier.Registry)
		case !validID.MatchString(d.ID):
			c.b.problem(d.Place, "", "%s: an id is up to 64 letters, digits, _ and -, after the mod's id and a colon", d.title())
		case d.Registry == Actions && d.ID == Answer:
			c.b.problem(d.Place, "", "%s is the engine's own command", d.title())
		case d.Registry == Keys && !Carries(d.ID, d.Prefix):
			c.b.problem(d.Place, "", "%s must carry the mod's id, as in %q", d.title(), d.Prefix+":"+d.ID)
		case d.Registry != Keys && d.Prefix != "" && !strings.HasPrefix(d.ID, d.Prefix+":"):
			c.b.problem(d.Place, "", "%s must carry the mod's id: write %q", d.title(), d.Prefix+":"+afterLast(d.ID, ":"))
		default:
			c.b.definitions[namespace][d.ID] = &Definition{Registry: d.Registry, ID: d.ID, Place: d.Place, Serial: serial}
		}
	}
	if c.b.Definition(Games, string(Games)) == nil {
		c.b.problem(game, "", "this is not a game: it never calls define.game")
	}
}

func afterLast(s, separator string) string { return s[strings.LastIndex(s, separator)+1:] }

// Carries reports whether a key or a field has a mod's id in it. An underscore may join the two, since
// a colon cannot follow a dot in Lua.
func Carries(name, mod string) bool {
	plain := strings.ReplaceAll(mod, "-", "_") + "_"
	return mod == "" || strings.HasPrefix(name, mod+":") || strings.HasPrefix(strings.TrimPrefix(name, "on_"), plain)
}

// collect checks each declaration and files it under what it defines, patches or listens to.
// Keys go in a round of their own because the others are checked against them.
func (c *collector) collect(declarations []*Declaration, keys bool) {
	for serial, d := range declarations {
		if keys != (d.Registry == Keys) || d.Verb == PatchEach {
			continue
		}
		if err := c.b.Expect(d.Registry, d.ID); err != nil {
			c.b.problem(d.Place, "", "%v", err)
			continue
		}
		switch d.Verb {
		case Listen:
			c.b.Listeners[d.ID] = c.appendHook(c.b.Listeners[d.ID], d, serial, "listener of")
		case Hook:
			c.b.Hooks[d.ID] = c.appendHook(c.b.Hooks[d.ID], d, serial, "hook before")
		default:
			c.addLayer(d, serial)
		}
	}
}

func (c *collector) appendHook(hooks []*Func, d *Declaration, serial int, role string) []*Func {
	hook := *d.Func
	hook.Serial, hook.Name = serial, fmt.Sprintf("%s %q", role, d.ID)
	alike := hook.Place.Mod + " " + hook.Name
	c.hooks[alike]++
	if count := c.hooks[alike]; count > 1 {
		hook.Name += fmt.Sprintf(" (%d)", count)
	}
	return append(hooks, &hook)
}

func (c *collector) addLayer(d *Declaration, serial int) {
	definition := cmp.Or(c.yieldedKey(serial), c.b.Definition(d.Registry, d.ID))
	if definition == nil {
		c.b.problem(d.Place, "", "%q is only a message; use patch.message", d.ID)
		return
	}
	added := c.b.check(d, serial)
	// A patch may load before what it patches, as when a game's files are in any order.
	if d.Verb == Define {
		c.b.layers[definition] = slices.Insert(c.b.layers[definition], 0, added)
	} else {
		c.b.layers[definition] = append(c.b.layers[definition], added)
	}
}

// yieldKey frees the id of a key that yields, if a mod declares a key with that id too.
func (c *collector) yieldKey(d *Declaration, declarations []*Declaration) {
	earlier := c.b.Definition(Keys, d.ID)
	if d.Registry != Keys || earlier == nil || earlier.Place.Mod == d.Place.Mod {
		return
	}
	if data.Field[bool](declarations[earlier.Serial].Spec, yieldsKey.Name) {
		c.yieldedKeys = append(c.yieldedKeys, earlier)
		delete(c.b.definitions[Keys], d.ID)
	}
}

// yieldedKey returns the definition that a declaration made, if that is a key which has yielded its id.
func (c *collector) yieldedKey(serial int) *Definition {
	for _, d := range c.yieldedKeys {
		if d.Serial == serial {
			return d
		}
	}
	return nil
}

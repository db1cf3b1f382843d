package catalog

import (
	"fmt"
	"slices"
	"strings"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// layer is a define or a patch whose spec has been checked and had its shorthands written out.
type layer struct {
	*Declaration
	spec *data.Table
	// serial is its position in load order.
	serial int
}

// checker walks a value beside its shape.
type checker struct {
	catalog *Catalog
	fail    func(path []string, err error)
	// label is called for each callback, and returns what takes its place.
	label func(path []string, fn *Func) *Func
}

func (b *builder) check(d *Declaration, serial int) *layer {
	c := checker{
		catalog: b.Catalog,
		fail: func(path []string, err error) {
			if path[0] == "like" {
				err = b.withoutItself(d, err)
			}
			b.problem(d.Place, path[len(path)-1], "%s: %v", d.title(), err)
		},
		label: func(path []string, fn *Func) *Func {
			labelled := *fn
			labelled.Name, labelled.Serial = fmt.Sprintf("%s of %s", strings.Join(path, "."), d.title()), serial
			labelled.Essential = b.isEssential(d, path[0])
			return &labelled
		},
	}
	return &layer{d, c.table(d.Spec, b.Schema[d.Registry], nil), serial}
}

// withoutItself looks again for the id nearest to a wrong `like`. That to "ring" may be the definition's own, "frost:ring".
func (b *builder) withoutItself(d *Declaration, wrong error) error {
	like, isText := d.Spec.Get("like").(string)
	ids := b.unsortedIDs(d.Registry)
	if nearest, _ := suggest.Nearest(like, ids); !isText || nearest != d.ID || b.Schema[d.Registry].Member("like") == nil {
		return wrong
	}
	others := slices.DeleteFunc(ids, func(id string) bool { return id == d.ID })
	return fmt.Errorf("like names an %w", unknownID(d.Registry, like, others))
}

// Conform checks what a callback returned against a shape; what names the value in the error.
func (c *Catalog) Conform(value any, shape *Shape, what string) (first error) {
	check := checker{catalog: c, fail: func(_ []string, err error) {
		if first == nil {
			first = err
		}
	}}
	if !c.conforms(value, shape) {
		check.value(value, shape, []string{what})
	}
	return first
}

// conforms is the quick way through Conform for a value that is right, which callbacks return every turn.
func (c *Catalog) conforms(value any, shape *Shape) bool {
	t, isTable := value.(*data.Table)
	if shape.Form != List && shape.Form != Record && shape.Form != Map {
		return !isTable && shape.checkScalar(value, c) == nil
	}
	if !isTable || shape.Form == List && t.Len() != t.Size() {
		return false
	}
	for _, entry := range t.Entries() {
		if _, named := entry.Key.(string); shape.Form == Map && (!named || shape.Of != "") {
			return false
		}
		if inner := shape.Inner(entry.Key); inner == nil || !c.conforms(entry.Value, inner) {
			return false
		}
	}
	return true
}

func (c *checker) failf(path []string, format string, args ...any) {
	c.fail(path, fmt.Errorf("%s %s", strings.Join(path, "."), fmt.Sprintf(format, args...)))
}

func (c *checker) value(value any, shape *Shape, path []string) any {
	if shape.removes(value) {
		return value
	}
	t, isTable := value.(*data.Table)
	switch {
	case shape.Form == List && !isTable && shape.Shorthand != "":
		return data.List(c.value(value, shape.Element, path))
	case shape.Form == Record && !isTable && shape.Shorthand != "":
		inner := c.value(value, shape.Inner(shape.Shorthand), path)
		return data.FromEntries([]data.Entry{{Key: shape.Shorthand, Value: inner}})
	case shape.Form == List || shape.Form == Map || shape.Form == Record:
		if !isTable && shape.Form == List {
			c.failf(path, "must be a list, as in { %s }", data.Describe(value))
			return nil
		}
		if !isTable {
			c.failf(path, "must be a table, not %s", data.Describe(value))
			return nil
		}
		return c.table(t, shape, path)
	case isTable && (shape.Form == Any || shape.Form == Plain):
		return c.table(t, shape, path)
	}
	if err := shape.checkScalar(value, c.catalog); err != nil {
		c.failf(path, "%v", err)
	}
	if fn, ok := value.(*Func); ok && c.label != nil {
		return c.label(path, fn)
	}
	return value
}

func (c *checker) table(t *data.Table, shape *Shape, path []string) *data.Table {
	checked := data.FromEntries(make([]data.Entry, 0, t.Size()))
	if shape.Form == List && t.Len() != t.Size() {
		c.failf(path, "must be a list, without names or gaps")
		return checked
	}
	for _, entry := range t.Entries() {
		inner := append(slices.Clip(path), data.Text(entry.Key))
		if err := c.key(entry.Key, shape); err != nil {
			if len(path) > 0 {
				err = fmt.Errorf("%s: %w", strings.Join(path, "."), err)
			}
			c.fail(inner, err)
			continue
		}
		checked.Set(entry.Key, c.value(entry.Value, shape.Inner(entry.Key), inner))
	}
	return checked
}

func (c *checker) key(key any, shape *Shape) error {
	name, named := key.(string)
	switch {
	case shape.Form != Map && shape.Form != Record:
		return nil
	case !named:
		return fmt.Errorf("every value needs a name, as in { name = value }")
	case shape.Form == Record && shape.Member(name) == nil:
		err := suggest.Unknown("key", name, shape.MemberNames())
		if name == "stats" && shape.Member("modifiers") != nil {
			return fmt.Errorf("only monsters and features have `stats`; to change a wearer's, use `modifiers`")
		}
		if shape.Member("stats") != nil && c.catalog.Expect(Stats, name) == nil {
			return fmt.Errorf("%w: that is a stat, so write stats = { %s = ... }", err, name)
		}
		if _, near := suggest.Nearest(name, shape.MemberNames()); !near && shape.Member("fields") != nil {
			return fmt.Errorf("%w: put a saved value in `fields` and a timer's function in `callbacks`, or declare the key with define.key", err)
		}
		return err
	case shape.Form == Map && shape.Of != "":
		return c.catalog.Expect(shape.Of, name)
	}
	return nil
}

// requireMembers reports what a resolved definition lacks. A single layer may well lack it.
func (b *builder) requireMembers(d *Definition, value any, shape *Shape, path string) {
	t, ok := value.(*data.Table)
	if !ok || shape.Form == Any || shape.Form == Plain {
		return
	}
	for _, member := range shape.Members {
		if member.Required && t.Get(member.Name) == nil && t.Get(member.Unless) == nil {
			b.problem(d.Place, "", "%s needs %s%s", b.layers[d][0].title(), path, member.Name)
		}
	}
	for _, entry := range t.Entries() {
		if _, nested := entry.Value.(*data.Table); nested {
			b.requireMembers(d, entry.Value, shape.Inner(entry.Key), path+data.Text(entry.Key)+".")
		}
	}
}

// isEssential reports whether the callback under a key is one that there is no going on without.
// The game's own stages are, since they are what other stages fall back to.
func (b *builder) isEssential(d *Declaration, key string) bool {
	return b.Schema[d.Registry].Member(key).Essential || d.Registry == Actions && key == "perform" || d.Registry == Games && key == "arrive" ||
		d.Registry == Generators && d.Prefix == "" && !d.Driver
}

package bind

import (
	"fmt"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// member is a function or a property of a class.
type member struct {
	name     string
	function lua.LValue
	property *Property
}

// memberTable finds a member in a quarter of the time that a map takes. Scripts do little else.
type memberTable [128][]member

func (t *memberTable) bucket(name string) *[]member {
	if name == "" {
		return &t[0]
	}
	return &t[(7*len(name)+3*int(name[0])+int(name[len(name)-1]))%len(t)]
}

func (t *memberTable) add(m member) { *t.bucket(m.name) = append(*t.bucket(m.name), m) }

func (t *memberTable) find(name string) *member {
	bucket := *t.bucket(name)
	for i := range bucket {
		if bucket[i].name == name {
			return &bucket[i]
		}
	}
	return nil
}

// pushMember reads a member of a handle.
func pushMember(c call, class *Class, members *memberTable) int {
	name := memberName(c, class)
	switch found := members.find(name); {
	case found != nil && found.function != nil:
		c.Push(found.function)
		return 1
	case found != nil:
		if !found.property.noted {
			c.r.vm.Budget.SpoilCost()
		}
		c.Push(c.r.toLua(found.property.get(c)))
		return 1
	case class.index != nil:
		if !class.noted {
			c.r.vm.Budget.SpoilCost()
		}
		if value, ok := class.index(c, name); ok {
			c.Push(value)
			return 1
		}
	}
	return unknownMember(c, class, name)
}

func memberName(c call, class *Class) string {
	name, ok := c.Get(2).(lua.LString)
	if !ok {
		c.failf("%s is not a table: it has only named members, not %s", strings.ToLower(class.Name), c.describe(c.Get(2)))
	}
	c.Charge(textSteps(string(name)))
	return string(name)
}

func unknownMember(c call, class *Class, name string) int {
	known := class.Members()
	if class.others != nil {
		known = slices.Concat(known, class.others(c))
	}
	c.Charge(max(20*len(known), suggest.Steps(known)))
	hint := suggest.Hint(name, known)
	if class == entityClass && c.catalog().Stats[name] != nil {
		hint = fmt.Sprintf("; that is a stat, so ask :stat(%q)", name)
	}
	c.failf("%s has no %.64q%s", c.r.vm.ToString(c.LState, c.Get(1)), name, hint)
	return 0
}

package bind

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// call is one call of a bound function. Its methods read arguments, and raise placed errors for wrong ones.
type call struct {
	*lua.LState
	r        *Runtime
	function *Function
}

// Get is LState.Get, and quicker for an argument.
func (c call) Get(i int) lua.LValue {
	if args := sandbox.Arguments(c.LState); uint(i-1) < uint(len(args)) {
		return args[i-1]
	}
	return c.LState.Get(i)
}

// Charge adds to the steps used.
func (c call) Charge(steps int) { c.r.vm.Charge(c.LState, steps) }

func (c call) pushNumber(n float64) int {
	c.Push(sandbox.Number(n))
	return 1
}

func (c call) push(values ...any) int {
	for _, value := range values {
		c.Push(c.r.toLua(value))
	}
	return len(values)
}

// pushList returns a new list to the script.
func pushList[T any](c call, values []T) int {
	c.Charge(tableSteps + 2*len(values))
	list := sandbox.NewTable(len(values), 0)
	for i, value := range values {
		list.SetItem(i+1, c.r.toLua(value))
	}
	return c.push(list)
}

func (c call) failf(format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if c.function.Name != "" {
		message = c.function.Name + ": " + message
	}
	c.Charge(4 * textSteps(message)) // quoting is slow
	c.RaiseError("%s", message)
}

// check raises err: a refusal or a nested fault as it is, and anything else as this call's mistake.
func (c call) check(err error) {
	if err != nil {
		c.raise(err)
	}
}

func (c call) raise(err error) {
	var (
		refusal *turn.Refusal
		fault   *diag.Error
	)
	switch {
	case errors.As(err, &refusal):
		c.Error(c.r.handles.fresh(refusalClass, refusal), 0)
	case errors.As(err, &fault):
		c.r.vm.Raise(c.LState, fault)
	}
	c.Charge(max(errorSteps, suggest.StepsOf(err)))
	c.failf("%v", err)
}

func (c call) describe(value lua.LValue) string {
	switch value := value.(type) {
	case lua.LString:
		return data.Describe(string(value))
	case lua.LNumber, lua.LBool, *lua.LNilType:
		return c.r.vm.ToString(c.LState, value)
	case *lua.LUserData:
		return "the " + c.r.vm.ToString(c.LState, value)
	}
	return "a " + value.Type().String()
}

func (c call) paramName(i int) string {
	if params := SplitParams(c.function.Params); i <= len(params) {
		name, _, _ := strings.Cut(params[i-1], ":")
		return strings.TrimSuffix(name, "?")
	}
	return fmt.Sprintf("argument %d", i)
}

func (c call) wrong(i int, want string) {
	if c.paramName(i) == "self" {
		c.failf("call this with a colon, as in %s(...)", c.function.Name)
	}
	c.failf("%s must be %s, not %s", c.paramName(i), want, c.describe(c.Get(i)))
}

func (c call) has(i int) bool { return c.Get(i).Type() != lua.LTNil }

func (c call) rest(from int) []lua.LValue { return c.appendArguments(nil, from) }

func (c call) appendArguments(values []lua.LValue, from int) []lua.LValue {
	for i := from; i <= c.GetTop(); i++ {
		values = append(values, c.Get(i))
	}
	return values
}

func (c call) text(i int) string {
	text, ok := c.Get(i).(lua.LString)
	if !ok {
		c.wrong(i, "a string")
	}
	c.Charge(textSteps(string(text)))
	return string(text)
}

func (c call) number(i int) float64 {
	n, ok := c.Get(i).(lua.LNumber)
	if !ok || math.IsNaN(float64(n)) {
		c.wrong(i, "a number")
	}
	return float64(n)
}

func (c call) integer(i int) int {
	n, ok := c.Get(i).(lua.LNumber)
	if !ok || !(n >= -1e9 && n <= 1e9) || n != lua.LNumber(int(n)) {
		c.wrong(i, "a whole number")
	}
	return int(n)
}

func (c call) integerIn(i, low, high int) int {
	n := c.integer(i)
	if n < low || n > high {
		c.wrong(i, fmt.Sprintf("from %d to %d", low, high))
	}
	return n
}

func (c call) point(i int) grid.Point { return grid.Pt(c.integer(i), c.integer(i+1)) }

func (c call) direction(i int) grid.Direction {
	direction, err := turn.ReadDirection(c.text(i))
	c.check(err)
	return direction
}

func (c call) callback(i int) *lua.LFunction {
	fn, ok := c.Get(i).(*lua.LFunction)
	if !ok {
		c.wrong(i, "a function")
	}
	return fn
}

// value reads an argument as plain data.
func (c call) value(i int, how mode) any { return c.convert(c.Get(i), how, c.paramName, i) }

func (c call) convert(value lua.LValue, how mode, name func(int) string, i int) any {
	reader := reader{r: c.r, how: how}
	plain, err := reader.whole(value)
	c.Charge(reader.steps())
	if err != nil {
		c.failf("%s %v", name(i), err)
	}
	return plain
}

// table reads a table argument as plain data; nil stands for an empty one.
func (c call) table(i int, how mode) *data.Table {
	if _, ok := sandbox.AsTable(c.Get(i)); !ok && c.has(i) {
		c.wrong(i, "a table")
	}
	t, _ := c.value(i, how).(*data.Table)
	return t
}

// options reads a table of named options, and checks them against their documented shape.
func (c call) options(i int, shape *Shape) *data.Table {
	options := c.table(i, copying)
	c.checkFields(options, shape)
	return options
}

func (c call) checkFields(options *data.Table, shape *Shape) {
	for _, entry := range options.Entries() {
		at := slices.IndexFunc(shape.Fields, func(field Property) bool { return field.Name == entry.Key })
		if at < 0 {
			c.check(suggest.Unknown("option", data.Text(entry.Key), (&Class{Properties: shape.Fields}).Members()))
		}
		if field := shape.Fields[at]; !fits(entry.Value, strings.TrimSuffix(field.Type, "?")) {
			c.failf("%s must be of type %s, not %s", field.Name, strings.TrimSuffix(field.Type, "?"), data.Describe(entry.Value))
		}
	}
	for _, field := range shape.Fields {
		if !strings.HasSuffix(field.Type, "?") && options.Get(field.Name) == nil {
			c.failf("%s is missing", field.Name)
		}
	}
}

// fits reports whether a value is of a simple LuaCATS type.
func fits(value any, luaType string) bool {
	switch n, _ := value.(float64); {
	case luaType == "any":
		return true
	case luaType == "integer":
		return value == math.Floor(n) && math.Abs(n) <= 1<<53
	case strings.HasSuffix(luaType, "[]") || strings.HasPrefix(luaType, "table"):
		luaType = "table"
	}
	return data.TypeName(value) == strings.ToLower(luaType)
}

func (c call) catalog() *catalog.Catalog {
	if c.r.loading == nil {
		return c.r.host.Catalog()
	}
	if c.r.loading.unfinished == nil {
		c.failf("definitions cannot be read while mods load, since a later mod may patch them; do this in a callback")
	}
	return c.r.loading.unfinished
}

// id reads the id of a definition in a registry.
func (c call) id(i int, registry catalog.Registry) string {
	id := c.text(i)
	if registry != catalog.Types || c.typeNamed(id) == nil {
		c.check(c.catalog().Expect(registry, id))
	}
	return id
}

func (c call) kind(i int, registry catalog.Registry) *catalog.Type {
	kind := c.typeNamed(c.text(i))
	if kind == nil || registry != catalog.Types && kind.Registry != registry {
		c.id(i, registry) // raises
	}
	return kind
}

func (c call) game() *turn.Game {
	game := c.r.host.Game()
	c.r.gameReads++
	switch {
	case c.r.loading != nil:
		c.failf(`there is no game while mods load; do this in a callback, such as on("started", ...)`)
	case c.r.deciding():
		c.failf(onlyTheView)
	case game == nil:
		c.failf("no game has started; call dev.scene or dev.start first")
	}
	return game
}

// writableGame is game for a call that changes it.
func (c call) writableGame() *turn.Game {
	game := c.game()
	c.check(game.Writable())
	c.Charge(changeSteps)
	c.chargeWork(game.World) // of a change that failed half way
	return game
}

func (c call) each(t sandbox.Table, visit func(key, value lua.LValue)) (count int) {
	for key, value := c.r.vm.Next(c.LState, t, lua.LNil); key != lua.LNil; key, value = c.r.vm.Next(c.LState, t, key) {
		c.Charge(callSteps)
		count++
		visit(key, value)
	}
	return count
}

func (c call) optionalText(i int) string {
	if !c.has(i) {
		return ""
	}
	return c.text(i)
}

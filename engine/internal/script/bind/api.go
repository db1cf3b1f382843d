package bind

import (
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// Function is a function or a method of the API.
type Function struct {
	Name string
	// Params and Returns are in LuaCATS, as in "x: integer, y?: integer" and "Entity[]".
	Params, Returns string
	Doc             string

	run func(call) int
	// noted is set if it changes nothing, and notes all that it reads of the game. See reads.go.
	noted bool
}

// Property is a value that is read, and perhaps written, with a dot.
type Property struct {
	Name, Type, Doc string

	get func(c call) any
	set func(c call)
	// noted is set if get notes all that it reads of the game. See reads.go.
	noted bool
}

// Class is a kind of handle, or a global that groups functions.
type Class struct {
	Name, Doc string
	// Global is set for a group, whose functions take no self.
	Global bool
	// Drivers is set if only tests, `run` scripts and the console have it.
	Drivers    bool
	Properties []Property
	Functions  []Function

	// index and assign handle the names that are neither; without them such a name is an error.
	index  func(c call, name string) (lua.LValue, bool)
	assign func(c call, name string)
	// noted is set if index notes all that it reads of the game.
	noted bool
	// others lists what index would answer, for suggestions.
	others func(c call) []string
	text   func(c call) string
	// mostlyCalled is set for a class with few handles, whose functions are used far more than its properties.
	mostlyCalled bool
}

// Shape documents a plain table that the API takes or returns.
type Shape struct {
	Name, Doc string
	Fields    []Property
}

func (shape *Shape) layout() *sandbox.Layout {
	return sandbox.NewLayout((&Class{Properties: shape.Fields}).Members()...)
}

// The classes are declared in their topics' files, which refer to each other, so they are filled in by init.
var (
	baseClass, defineClass, patchClass, gameClass, gridClass = &Class{}, &Class{}, &Class{}, &Class{}, &Class{}
	entityClass, typeClass, levelClass, fieldClass           = &Class{}, &Class{}, &Class{}, &Class{}
	eventClass, actClass, refusalClass, wrapClass            = &Class{}, &Class{}, &Class{}, &Class{}
	viewClass, driverClass, devClass, expectClass            = &Class{}, &Class{}, &Class{}, &Class{}
)

// Classes returns the whole API in the order of the reference. A global class without a name holds plain globals.
func Classes() []*Class {
	return []*Class{
		baseClass, defineClass, patchClass, gameClass, entityClass, typeClass, levelClass, fieldClass, gridClass,
		eventClass, actClass, refusalClass, wrapClass, viewClass, driverClass, devClass, expectClass,
	}
}

// Members lists the names that a class has.
func (class *Class) Members() []string {
	var names []string
	for _, property := range class.Properties {
		names = append(names, property.Name)
	}
	for _, function := range class.Functions {
		names = append(names, function.Name)
	}
	return names
}

// SplitParams splits Params at the commas that are not inside brackets.
func SplitParams(params string) []string {
	var parts []string
	depth, start := 0, 0
	for i, mark := range params + "," {
		switch {
		case strings.ContainsRune("({<", mark):
			depth++
		case strings.ContainsRune(")}>", mark):
			depth--
		case mark == ',' && depth == 0 && i > start:
			parts, start = append(parts, strings.TrimSpace(params[start:i])), i+1
		}
	}
	return parts
}

// CallbackParams returns the parameters of a "fun(...)", or none for another type.
func CallbackParams(signature string) []string {
	params, isFunction := strings.CutPrefix(signature, "fun(")
	if end := strings.LastIndex(params, ")"); isFunction && end >= 0 {
		return SplitParams(params[:end])
	}
	return nil
}

// IDTypes are the names, in signatures, of the strings that must be ids of a registry.
var IDTypes = map[string]catalog.Registry{
	"TypeId": catalog.Types, "TileId": catalog.Tiles, "ItemId": catalog.Items, "StatusId": catalog.Statuses,
	"ActionId": catalog.Actions, "StatId": catalog.Stats, "EventId": catalog.Events, "MessageId": catalog.Messages,
	"SettingId": catalog.Settings, "BranchId": catalog.Branches,
}

// Shapes returns the plain tables that the API takes and returns.
func Shapes() []*Shape {
	return []*Shape{
		cellShape, roomShape, cellFilterShape, routeShape, questionShape, textQuestionShape, askedShape, choiceShape,
		offeredShape, descriptorShape, openingShape, thingShape, walkShape, summaryShape, traceShape, originShape, listenerOptionsShape,
	}
}

package lint

import (
	"slices"
	"strings"
	"sync"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

func functionOf(class *bind.Class, name string) *bind.Function {
	for i := range class.Functions {
		if class.Functions[i].Name == name {
			return &class.Functions[i]
		}
	}
	return nil
}

// paramTypes reads the types out of parameters.
func paramTypes(params []string) []string {
	var kinds []string
	for _, param := range params {
		_, kind, _ := strings.Cut(param, ": ")
		kinds = append(kinds, strings.TrimSuffix(kind, "?"))
	}
	return kinds
}

func callbackTypes(signature string) []string { return paramTypes(bind.CallbackParams(signature)) }

func (w *walker) call(e *ast.FuncCallExpr) string {
	class, function, certain := w.callee(e)
	if function == nil {
		w.plainArguments(e)
		return ""
	}
	if class.Name == "define" || class.Name == "patch" || function.Name == "on" || function.Name == "before" {
		w.late[w.inside] = append(w.late[w.inside], w.finding(e, "this fails during play: definitions and listeners are fixed once mods have loaded; move it out of the callback"))
		w.reach.calls[topOfFile] = append(w.reach.calls[topOfFile], w.inside)
		// The function that patch.each is given runs as part of loading.
		w.declaring = function.Name != "each"
		defer func() { w.declaring = false }()
	}
	before, kinds := len(w.findings), paramTypes(bind.SplitParams(function.Params))
	for i, arg := range e.Args {
		switch {
		case i >= len(kinds):
			w.expression(arg)
		case strings.HasSuffix(kinds[i], "Spec"):
			w.spec(arg, w.schema()[catalog.Registry(function.Name)])
		case certain:
			w.argument(arg, kinds[i])
		default:
			w.uncertainArgument(arg, kinds[i], function.Name)
		}
	}
	w.noteCallbackName(function, e.Args, certain)
	if !certain {
		return ""
	}
	if len(w.findings) == before {
		w.checkNamedValues(function.Name, e.Args)
	}
	if module, ok := literal(first(e.Args)); ok && function.Name == "require" {
		return modulePrefix + module
	}
	return strings.TrimSuffix(first(bind.SplitParams(function.Returns)), "?")
}

// plainArguments reads those of a call that is not to the API.
func (w *walker) plainArguments(e *ast.FuncCallExpr) {
	if w.isGlobal(e.Func, "type") && len(e.Args) == 1 {
		w.condition(e.Args[0])
		return
	}
	before := len(w.reads)
	for _, arg := range e.Args {
		kind := w.expression(arg)
		if w.inside == nil {
			w.noteKept(kind)
		}
	}
	if w.isGlobal(e.Func, "pcall", "xpcall") {
		w.forgiveOtherLuas(before)
	}
}

func first[T any](list []T) (value T) {
	if len(list) > 0 {
		value = list[0]
	}
	return value
}

// callee finds the function of the API that is called. It is not certain for a method of an unknown receiver.
func (w *walker) callee(e *ast.FuncCallExpr) (class *bind.Class, function *bind.Function, certain bool) {
	if e.Receiver != nil {
		owner := w.expression(e.Receiver)
		w.memberOf(owner, e.Method, e)
		if class := classNamed(owner); class != nil && class.Global {
			w.report(e, "call this with a dot, as in %s.%s(...)", class.Name, e.Method)
			return nil, nil, false
		} else if class != nil {
			return classNamed(owner), functionOf(classNamed(owner), e.Method), true
		}
		for _, class := range []*bind.Class{classNamed("Entity"), classNamed("Level")} {
			if function := functionOf(class, e.Method); function != nil && !slices.Contains(w.globals["string"], e.Method) {
				return class, function, false
			}
		}
		return nil, nil, false
	}
	if member, ok := e.Func.(*ast.AttrGetExpr); ok && lastName(member) != "" {
		owner := w.expression(member.Object)
		w.memberOf(owner, lastName(member), member)
		if class := classNamed(owner); class != nil && class.Global {
			return class, functionOf(class, lastName(member)), true
		} else if class != nil && functionOf(class, lastName(member)) != nil {
			w.report(e, "call this with a colon, as in %s:%s(...)", strings.ToLower(class.Name), lastName(member))
		}
		return nil, nil, false
	}
	ident, named := e.Func.(*ast.IdentExpr)
	if !named {
		w.expression(e.Func)
		return nil, nil, false
	}
	w.name(ident)
	for _, class := range bind.Classes() {
		if function := functionOf(class, lastName(e.Func)); class.Name == "" && function != nil && w.isGlobal(e.Func, function.Name) {
			return class, function, true
		}
	}
	return nil, nil, false
}

// argument reads an expression that should be of a type.
func (w *walker) argument(e ast.Expr, kind string) {
	if fn, ok := e.(*ast.FunctionExpr); ok {
		w.function(fn, "", callbackTypes(kind))
	} else if err := w.checkLiteral(e, kind); err != nil {
		w.report(e, "%v", err)
	}
}

func (w *walker) uncertainArgument(e ast.Expr, kind, method string) {
	// It may be a script's own method, which could do anything with the text.
	if given, ok := e.(*ast.StringExpr); ok {
		w.noteText(given)
	}
	if err := w.checkLiteral(e, kind); err != nil {
		w.provisionals = append(w.provisionals, provisional{w.finding(e, "%v", err), method})
	}
}

func (w *walker) checkLiteral(e ast.Expr, kind string) (err error) {
	text, ok := literal(e)
	registry, isID := bind.IDTypes[kind]
	if ok && isID {
		w.noteBorrowed(e, text)
	}
	switch {
	case !ok:
		w.expression(e)
	case kind == "Direction":
		_, err = turn.ReadDirection(text)
	case kind == "Dice":
		_, err = dice.Parse(text)
	case w.Catalog == nil || w.foreign(text):
	case kind == "Slot" && !w.Catalog.HasSlot(text):
		err = suggest.Unknown("slot", text, w.Catalog.Slots)
	case isID:
		err = w.Catalog.Expect(registry, text)
	}
	return err
}

// checkNamedValues checks the keys of the table that ends a call of emit, give, spawn or add_status.
func (w *walker) checkNamedValues(function string, args []ast.Expr) {
	id, named := literal(first(args))
	if !named || w.Catalog == nil {
		return
	}
	values, isTable := args[len(args)-1].(*ast.TableExpr)
	var what string
	var known []string
	switch kind, event := w.Catalog.Types[id], w.Catalog.Events[id]; {
	case isTable && function == "emit" && event != nil:
		what, known = "detail", slices.Concat(catalog.EventKeys, event.Details)
	case isTable && kind != nil && (function == "give" || function == "spawn" || function == "add_status"):
		what, known = "field", kind.Fields.Names()
	default:
		return
	}
	for _, field := range values.Fields {
		if name, ok := literal(field.Key); ok && !slices.Contains(known, name) && !w.foreign(name) {
			w.report(field.Value, "%q has no %s %q%s", id, what, name, suggest.Hint(name, known))
		}
	}
}

var engineSchema = sync.OnceValue(catalog.EngineSchema)

func (w *walker) schema() catalog.Schema {
	if w.Catalog == nil {
		return engineSchema()
	}
	return w.Catalog.Schema
}

// spec reads a definition beside its shape, to learn the types of its callbacks' parameters.
// Loading has checked the rest.
func (w *walker) spec(e ast.Expr, shape *catalog.Shape) {
	table, isTable := e.(*ast.TableExpr)
	switch {
	case shape == nil:
		w.expression(e)
	case isTable:
		for _, field := range table.Fields {
			name := w.key(field)
			w.spec(field.Value, shape.Inner(name))
			if name != "" {
				w.hold(name, field.Value)
			}
			if name == "callbacks" {
				w.noteCallbacks(field.Value)
			}
		}
	case shape.Form == catalog.Record:
		w.spec(e, shape.Inner(shape.Shorthand))
	default:
		kinds := callbackTypes(shape.Signature)
		if call, ok := e.(*ast.FuncCallExpr); ok && w.isGlobal(call.Func, "wrap") && len(call.Args) == 1 {
			e, kinds = call.Args[0], append([]string{"function"}, kinds...)
		}
		if fn, ok := e.(*ast.FunctionExpr); ok {
			w.function(fn, "", kinds)
		} else {
			w.expression(e)
		}
		w.checkResults(e, shape.Signature)
	}
}

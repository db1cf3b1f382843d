package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

// Besides the API's own types, an expression may be known to be one of these, with its name after the prefix.
const (
	modulePrefix  = "module "
	libraryPrefix = "library "
)

func elementOf(kind string) string {
	if element, isList := strings.CutSuffix(kind, "[]"); isList {
		return element
	}
	return ""
}

func classNamed(name string) *bind.Class {
	for _, class := range bind.Classes() {
		if class.Name == name && name != "" {
			return class
		}
	}
	return nil
}

// expression reads an expression, and returns its type if that is known.
func (w *walker) expression(expression ast.Expr) string {
	switch e := expression.(type) {
	case *ast.IdentExpr:
		w.mention(w.nodeOf(e))
		return w.name(e)
	case *ast.AttrGetExpr:
		kind := w.member(e)
		w.mention(w.nodeOf(e))
		return kind
	case *ast.FuncCallExpr:
		kind := w.call(e)
		w.noteCall(e)
		return kind
	case *ast.StringExpr:
		w.noteText(e)
	case *ast.FunctionExpr:
		w.function(e, "", nil)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			w.field(field)
		}
	case *ast.LogicalOpExpr:
		return w.logic(e, w.expression)
	case *ast.RelationalOpExpr:
		w.comparison(e)
	case *ast.ArithmeticOpExpr:
		w.each([]ast.Expr{e.Lhs, e.Rhs})
	case *ast.StringConcatOpExpr:
		for _, side := range []ast.Expr{e.Lhs, e.Rhs} {
			w.expression(side)
			if piece, ok := literal(side); ok {
				w.uses.pieces[piece] = true
			}
		}
	case *ast.UnaryMinusOpExpr:
		w.expression(e.Expr)
	case *ast.UnaryLenOpExpr:
		w.expression(e.Expr)
	case *ast.UnaryNotOpExpr:
		w.condition(e.Expr)
	}
	return ""
}

// key reads the key of a constructor's field, and returns it if it is a name.
func (w *walker) key(field *ast.Field) string {
	name, named := literal(field.Key)
	if !named {
		w.expression(field.Key)
	}
	return name
}

func (w *walker) field(field *ast.Field) {
	name := w.key(field)
	w.noteKept(w.valueFor(name, []ast.Expr{field.Value}, 0))
	if name != "" {
		w.hold(name, field.Value)
	}
}

func (w *walker) comparison(e *ast.RelationalOpExpr) {
	switch {
	case e.Operator != "==" && e.Operator != "~=":
		w.each([]ast.Expr{e.Lhs, e.Rhs})
	case isNil(e.Rhs):
		w.condition(e.Lhs)
	case isNil(e.Lhs):
		w.condition(e.Rhs)
	default:
		w.argument(e.Rhs, w.expression(e.Lhs))
	}
}

func (w *walker) name(e *ast.IdentExpr) string {
	if v := w.local(e.Value); v != nil {
		if v.lacking != nil {
			w.reads = append(w.reads, *v.lacking)
		}
		return v.kind
	}
	members, known := w.globals[e.Value]
	switch {
	case !known:
		w.reads = append(w.reads, globalRead{Finding: w.finding(e, ""), name: e.Value})
	case slices.Contains(savedGlobals, e.Value):
		return savedKind
	case members != nil:
		return libraryPrefix + e.Value
	case classNamed(e.Value) != nil:
		return e.Value
	}
	return ""
}

func (w *walker) member(e *ast.AttrGetExpr) string {
	owner := w.expression(e.Object)
	name, named := literal(e.Key)
	if !named {
		w.expression(e.Key)
		return elementOf(owner)
	}
	return w.memberOf(owner, name, e)
}

// memberOf checks a name against what its owner is known to have.
func (w *walker) memberOf(owner, name string, at ast.PositionHolder) string {
	if owner != savedKind {
		w.noteBorrowed(at, name)
	}
	if library, ok := strings.CutPrefix(owner, libraryPrefix); ok && !slices.Contains(w.globals[library], name) {
		w.reads = append(w.reads, globalRead{Finding: w.finding(at, ""), name: library + "." + name})
	}
	if module, ok := strings.CutPrefix(owner, modulePrefix); ok && w.Module != nil {
		// A module may leave a member nil, so only a near miss counts.
		if members := w.Module(module); !slices.Contains(members, name) && suggest.Hint(name, members) != "" {
			w.provisionals = append(w.provisionals, provisional{w.finding(at, "module %q has no %q%s", module, name, suggest.Hint(name, members)), name})
		}
	}
	class := classNamed(owner)
	if class == nil {
		return ""
	}
	for _, property := range class.Properties {
		if property.Name == name {
			return strings.TrimSuffix(property.Type, "?")
		}
	}
	if known, complete := w.membersOf(class); complete && !slices.Contains(known, name) && !w.foreign(name) {
		hint := suggest.Hint(name, known)
		if class.Name == "Entity" && w.Catalog.Stats[name] != nil {
			hint = fmt.Sprintf("; that is a stat, so ask :stat(%q)", name)
		}
		w.report(at, "%s has no %q%s", strings.ToLower(class.Name), name, hint)
	}
	return ""
}

func (w *walker) membersOf(class *bind.Class) (names []string, complete bool) {
	names = class.Members()
	switch {
	case class.Name != "Entity" && class.Name != "Type" && class.Name != "Event":
	case w.Catalog == nil:
		return nil, false
	case class.Name == "Event":
		for _, event := range w.Catalog.Events {
			names = append(names, event.Details...)
		}
	default:
		names = append(names, w.Catalog.Members()...)
	}
	return names, true
}

// foreign reports whether a name carries the id of an optional mod that is not here.
func (w *walker) foreign(name string) bool {
	for i, mark := range name {
		if mark != ':' && mark != '_' || w.mod == nil || !w.mod.Needs(name[:i]) {
			continue
		}
		if !slices.ContainsFunc(w.Mods, func(m *mods.Mod) bool { return m.ID == name[:i] }) {
			return true
		}
	}
	return false
}

// assign reads the left side of an assignment, whose value has been read and is of a kind.
func (w *walker) assign(target, value ast.Expr, kind string) {
	w.noteWrite(target, false)
	w.noteKept(kind)
	w.hold(w.nodeOf(target), value)
	switch e := target.(type) {
	case *ast.IdentExpr:
		v := w.local(e.Value)
		if v == nil {
			w.assigned[e.Value] = true
			return
		}
		v.body, v.standsFor, v.lacking, v.truth = nil, "", nil, varies
		if v.kind != kind {
			v.kind = ""
		}
		if v.blank && v.owner == w.inside {
			v.holder = w.holderFor(v, value)
		} else if v.holder != w.holderOf(value) {
			v.holder = nil
		}
		v.blank = false
	case *ast.AttrGetExpr:
		owner := w.expression(e.Object)
		name, named := literal(e.Key)
		switch library, isLibrary := strings.CutPrefix(owner, libraryPrefix); {
		case !named:
			w.expression(e.Key)
		case isLibrary:
			w.assigned[library+"."+name] = true
		case w.isGlobal(e.Object, "_G"):
			w.assigned[name] = true
		case classNamed(owner) != nil:
			w.memberOf(owner, name, e)
		default:
			w.methods[name] = true
		}
	}
}

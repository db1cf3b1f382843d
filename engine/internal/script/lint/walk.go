package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// variable is a local, or a global that holds a table.
type variable struct {
	name string
	// kind is its type in LuaCATS, as far as it is known.
	kind string
	// owner is the function that declares it; nil for the top of the file.
	owner  *function
	global bool
	// holder is the variable whose table holds its value: see holderOf.
	holder *variable
	// madeBy holds the class or the module whose function returned its value.
	madeBy *variable
	// blank is set until a local that is declared without a value gets one.
	blank bool
	// constructed is set if it starts as a table's constructor.
	constructed bool
	// standsFor is the global that it is a copy of, and lacking the read of that if this Lua has none.
	standsFor string
	lacking   *globalRead
	truth     truth
	// body is set while it is known to hold that function.
	body *function
}

// walker reads one file.
type walker struct {
	*unit
	file   string
	module module
	lines  []string
	locals []*variable
	// inside is the function being read; nil at the top of the file.
	inside *function
	// declaring is set within the arguments of define, patch, on and before, but not within functions there.
	declaring bool
	// bodies has what is known of each function expression that has been read.
	bodies map[ast.Expr]*function
}

func (w *walker) place(at ast.PositionHolder) diag.Position {
	return diag.Position{File: w.file, Line: at.Line()}
}

func (w *walker) finding(at ast.PositionHolder, format string, args ...any) Finding {
	return Finding{Position: w.place(at), Message: fmt.Sprintf(format, args...)}
}

func (w *walker) report(at ast.PositionHolder, format string, args ...any) {
	w.findings = append(w.findings, w.finding(at, format, args...))
}

func (w *walker) declare(name, kind string) *variable {
	v := &variable{name: name, kind: kind, owner: w.inside}
	w.locals = append(w.locals, v)
	return v
}

func (w *walker) local(name string) *variable {
	for _, v := range slices.Backward(w.locals) {
		if v.name == name {
			return v
		}
	}
	return nil
}

// scoped forgets the locals that read declares.
func (w *walker) scoped(read func()) {
	count := len(w.locals)
	read()
	w.locals = w.locals[:count]
}

func (w *walker) block(block []ast.Stmt) {
	w.scoped(func() { w.statements(block) })
}

func (w *walker) statements(block []ast.Stmt) {
	for i, statement := range block {
		w.statement(statement)
		// What follows `if not jit then return end` is guarded too.
		if s, ok := statement.(*ast.IfStmt); ok && !w.fallsThrough(s.Then) && w.evaluate(s.Condition) != varies {
			w.guarded(w.evaluate(s.Condition).negated(), func() { w.statements(block[i+1:]) })
			return
		}
	}
}

func (w *walker) statement(statement ast.Stmt) {
	switch s := statement.(type) {
	case *ast.LocalAssignStmt:
		w.localAssignment(s)
	case *ast.AssignStmt:
		for i, target := range s.Lhs {
			w.assign(target, first(s.Rhs[min(i, len(s.Rhs)):]), w.valueFor(lastName(target), s.Rhs, i))
		}
		w.each(s.Rhs[min(len(s.Lhs), len(s.Rhs)):])
	case *ast.FuncDefStmt:
		w.functionStatement(s)
	case *ast.FuncCallStmt:
		w.expression(s.Expr)
	case *ast.DoBlockStmt:
		w.block(s.Stmts)
	case *ast.WhileStmt:
		w.condition(s.Condition)
		w.guarded(w.evaluate(s.Condition), func() { w.block(s.Stmts) })
	case *ast.RepeatStmt:
		w.scoped(func() {
			w.statements(s.Stmts)
			w.condition(s.Condition)
		})
	case *ast.IfStmt:
		w.condition(s.Condition)
		condition := w.evaluate(s.Condition)
		w.guarded(condition, func() { w.block(s.Then) })
		w.guarded(condition.negated(), func() { w.block(s.Else) })
	case *ast.NumberForStmt:
		w.each([]ast.Expr{s.Init, s.Limit, s.Step})
		w.scoped(func() { w.declare(s.Name, ""); w.block(s.Stmts) })
	case *ast.GenericForStmt:
		w.loop(s)
	case *ast.ReturnStmt:
		for _, e := range s.Exprs {
			w.noteKept(w.expression(e))
		}
		w.noteReturn(s)
	}
}

func (w *walker) each(expressions []ast.Expr) {
	for _, e := range expressions {
		w.expression(e)
	}
}

// valueFor reads the value that a name is given, if the list has one for it.
func (w *walker) valueFor(name string, values []ast.Expr, i int) string {
	if i >= len(values) {
		return ""
	}
	if fn, ok := values[i].(*ast.FunctionExpr); ok {
		w.function(fn, name, nil)
		return ""
	}
	return w.expression(values[i])
}

func (w *walker) localAssignment(s *ast.LocalAssignStmt) {
	// The parser marks `local function f` with a last line. Its name is in scope within it.
	if len(s.Exprs) == 1 && s.LastLine() != 0 {
		v := w.declare(s.Names[0], "")
		w.valueFor(v.name, s.Exprs, 0)
		v.body = w.bodies[s.Exprs[0]]
		w.hold(v, s.Exprs[0])
		return
	}
	declared := make([]*variable, len(s.Names))
	for i, name := range s.Names {
		declared[i] = &variable{name: name, owner: w.inside, blank: i >= len(s.Exprs)}
		if i < len(s.Exprs) {
			w.initialize(declared[i], s.Exprs[i])
		}
	}
	w.each(s.Exprs[min(len(s.Names), len(s.Exprs)):])
	w.locals = append(w.locals, declared...)
}

// initialize reads the value of a local that is not in scope yet.
func (w *walker) initialize(v *variable, value ast.Expr) {
	before := len(w.reads)
	v.kind = w.valueFor(v.name, []ast.Expr{value}, 0)
	v.body, v.holder, v.truth = w.bodies[value], w.holderFor(v, value), w.evaluate(value)
	v.standsFor, _ = w.standardName(value)
	w.hold(v, value)
	// `local setfenv = setfenv` does no harm until the copy is used.
	if len(w.reads) == before+1 && inOtherLuas(v.standsFor) {
		lacking := w.reads[before]
		v.lacking, w.reads = &lacking, w.reads[:before]
	}
}

func (w *walker) functionStatement(s *ast.FuncDefStmt) {
	if s.Name.Func != nil {
		w.function(s.Func, lastName(s.Name.Func), nil)
		w.assign(s.Name.Func, s.Func, "")
		w.bodies[s.Func].memberOf = w.holderOf(s.Name.Func)
		return
	}
	w.expression(s.Name.Receiver)
	w.noteWrite(s.Name.Receiver, true)
	method, params := *s.Func, *s.Func.ParList
	params.Names = append([]string{"self"}, params.Names...)
	method.ParList = &params
	w.function(&method, s.Name.Method, nil)
	w.hold(s.Name.Method, &method)
	w.bodies[&method].memberOf = w.holderOf(s.Name.Receiver)
}

func (w *walker) loop(s *ast.GenericForStmt) {
	var table ast.Expr
	element := ""
	if call, ok := s.Exprs[0].(*ast.FuncCallExpr); ok && len(call.Args) == 1 && w.isGlobal(call.Func, "ipairs", "pairs") {
		table = call.Args[0]
		element = elementOf(w.expression(table))
		w.each(s.Exprs[1:])
	} else {
		w.each(s.Exprs)
	}
	if w.isGlobal(s.Exprs[0], "next") {
		table = first(s.Exprs[1:])
	}
	// A list may be written in place, and so have no name.
	w.hold(s, table)
	holder, contents := w.holderOf(table), contentsOf{s}
	w.scoped(func() {
		for i, name := range s.Names {
			v := w.declare(name, "")
			w.reach.link(v, contents)
			if i == 1 {
				v.kind, v.holder = element, holder
			}
		}
		w.block(s.Stmts)
	})
}

var paramAnnotation = regexp.MustCompile(`^\s*---\s*@param\s+(\w+)\??\s+(\S+)`)

// function reads a function. kinds are its parameters' types where the API calls it; annotations may give others.
func (w *walker) function(fn *ast.FunctionExpr, name string, kinds []string) {
	w.methods[name] = true
	f := &function{outer: w.inside, place: w.place(fn), results: results{source: fn}}
	w.bodies[fn], w.reach.functions = f, append(w.reach.functions, f)
	w.mention(f)
	declaring := w.declaring
	w.inside, w.declaring = f, false
	w.scoped(func() {
		for i, param := range fn.ParList.Names {
			v := w.declare(param, w.annotatedType(fn.Line(), param))
			if i < len(kinds) {
				v.kind = kinds[i]
			}
			v.holder, f.params = v, append(f.params, v)
		}
		w.block(fn.Stmts)
	})
	w.inside, w.declaring = f.outer, declaring
}

func (w *walker) annotatedType(line int, param string) string {
	for i := min(line, len(w.lines)) - 2; i >= 0 && strings.HasPrefix(strings.TrimSpace(w.lines[i]), "---"); i-- {
		if match := paramAnnotation.FindStringSubmatch(w.lines[i]); match != nil && match[1] == param {
			return strings.TrimSuffix(match[2], "?")
		}
	}
	return ""
}

// isGlobal reports whether an expression is one of these globals, or a local copy of one.
func (w *walker) isGlobal(e ast.Expr, names ...string) bool {
	if _, ok := e.(*ast.IdentExpr); !ok {
		return false
	}
	name, _ := w.standardName(e)
	return slices.Contains(names, name)
}

// literal returns the text of a string literal.
func literal(e ast.Expr) (string, bool) {
	if text, ok := e.(*ast.StringExpr); ok {
		return text.Value, true
	}
	return "", false
}

// lastName is "c" for a.b.c.
func lastName(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.IdentExpr:
		return e.Value
	case *ast.AttrGetExpr:
		name, _ := literal(e.Key)
		return name
	}
	return ""
}

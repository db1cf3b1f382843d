package lint

import (
	"fmt"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

// eventUses is what scripts do with the texts that may be ids of events.
type eventUses struct {
	// written has the literals that are not for the API. pieces has those that are joined into longer texts.
	written, pieces map[string]bool
	passed          []callArguments
	// emitted and refused have the texts that are seen to reach emit, and to become a reason.
	emitted, refused map[node]bool
}

// callArguments is a call, whose arguments are each held by a node of their own.
type callArguments struct {
	callee node
	args   []node
}

// noteText records a literal that nothing else accounts for.
func (w *walker) noteText(e *ast.StringExpr) {
	w.uses.written[e.Value] = true
	if before, _, isFormat := strings.Cut(e.Value, "%"); isFormat {
		w.uses.pieces[before] = true
	}
	w.noteBorrowed(e, e.Value)
	w.noteCharacters(e)
}

func (w *walker) notePassed(e *ast.FuncCallExpr) {
	call := callArguments{callee: w.calleeOf(e)}
	if e.Receiver != nil {
		call.args = []node{w.nodeOf(e.Receiver)}
	}
	for _, arg := range e.Args {
		w.hold(arg, arg)
		call.args = append(call.args, arg)
	}
	if name, _ := w.standardName(e.Func); name == "table.insert" && len(e.Args) > 1 {
		w.hold(contentsOf{w.nodeOf(e.Args[0])}, e.Args[len(e.Args)-1])
	}
	w.uses.passed = append(w.uses.passed, call)
}

// usesIn reads the scripts of all the mods and the library, and follows texts through variables, tables and parameters.
func usesIn(program *bind.Program) eventUses {
	u := newUnit(Context{}, false)
	for _, mod := range append(slices.Clip(program.Mods), program.Library) {
		for _, file := range mod.Scripts() {
			u.read(file)
		}
	}
	type argument struct {
		of    node
		index int
	}
	given := map[argument][]node{}
	callees := map[node]map[node]bool{}
	for _, call := range u.uses.passed {
		if callees[call.callee] == nil {
			callees[call.callee] = u.reach.from([]node{call.callee}, nil)
		}
		for callee := range callees[call.callee] {
			for i, arg := range call.args {
				given[argument{callee, i}] = append(given[argument{callee, i}], arg)
			}
		}
	}
	for _, f := range u.reach.functions {
		for i, param := range f.params {
			for _, arg := range given[argument{f, i}] {
				u.reach.link(param, arg)
			}
		}
	}
	u.uses.emitted = u.reach.from(given[argument{"emit", 0}], nil)
	u.uses.refused = u.reach.from(slices.Concat(given[argument{"refuse", 0}], given[argument{"cancel", 1}], []node{"refusal"}), nil)
	return u.uses
}

// fate says whether anything can emit an event, and if not, whether it is a reason to refuse.
func (uses eventUses) fate(c *catalog.Catalog, id string) (emitted, refusal bool) {
	event, message := c.Definition(catalog.Events, id), c.Definition(catalog.Messages, id)
	if event != nil && event.Place.File == "" {
		return true, false // the engine's own
	}
	if uses.emitted[text(id)] {
		return true, false
	}
	if uses.refused[text(id)] || message != nil && message.Place.File == "" {
		return false, true
	}
	// With no sign of what it is for, any mention may lead to emit.
	for piece := range uses.pieces {
		if len(piece) > 1 && (strings.HasPrefix(id, piece) || strings.HasSuffix(id, piece)) {
			return true, false
		}
	}
	return uses.written[id], false
}

// Refusals lists the messages that the engine and the scripts refuse with, and never emit.
func Refusals(c *catalog.Catalog, program *bind.Program) []string {
	uses := usesIn(program)
	return slices.DeleteFunc(c.IDs(catalog.Messages), func(id string) bool {
		_, refusal := uses.fate(c, id)
		return !refusal
	})
}

// plainlyEmitted looks for the usual form, `emit("id"` outside a comment, which needs no parsing.
func plainlyEmitted(loaded []*mods.Mod, id string) bool {
	for _, mod := range loaded {
		for _, file := range mod.Scripts() {
			before, _, found := strings.Cut(file.Text, `emit("`+id+`"`)
			if found && !strings.Contains(before[strings.LastIndex(before, "\n")+1:], "--") {
				return true
			}
		}
	}
	return false
}

// deafListeners finds a mod's listeners and hooks that nothing calls.
func deafListeners(mod *mods.Mod, context Context, callbacks []catalog.Callback) (findings []Finding) {
	c := context.Catalog
	var uses eventUses
	for _, callback := range callbacks {
		if callback.Place.Mod != mod.ID {
			continue
		}
		id, finding := callback.Key, Finding{Position: callback.Place}
		if callback.Of == nil && strings.Contains(callback.Signature, ": Act") && c.Actions[id].Abstract {
			finding.Message = fmt.Sprintf("this hook never runs: action %q is only a family to inherit from; name each of its kinds", id)
			findings = append(findings, finding)
		}
		if !strings.Contains(callback.Signature, ": Event") || c.Events[id] == nil || plainlyEmitted(context.Mods, id) {
			continue
		}
		// Reading every mod takes a while, and the engine's own events need none of it either.
		if emitted, _ := uses.fate(c, id); !emitted && uses.emitted == nil {
			uses = usesIn(&context.Program)
		}
		switch emitted, refusal := uses.fate(c, id); {
		case emitted:
			continue
		case refusal:
			finding.Message = fmt.Sprintf("this listener never fires: %q is a refusal, not an event", id)
		default:
			// A mod that is not loaded might emit it.
			finding.Message, finding.Warning = fmt.Sprintf("this listener never fires: nothing that is loaded emits %q", id), true
		}
		findings = append(findings, finding)
	}
	return findings
}

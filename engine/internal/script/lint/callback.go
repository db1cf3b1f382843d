package lint

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
	"github.com/waydown-game/waydown/engine/internal/script/bind"
)

// namedCall is a timer or a question that names its callback.
type namedCall struct {
	provisional
	callback string
}

func (w *walker) noteCallbacks(e ast.Expr) {
	if table, ok := e.(*ast.TableExpr); ok {
		for _, field := range table.Fields {
			name, _ := literal(field.Key)
			w.callbacks[name] = true
		}
	}
}

func (w *walker) noteCallbackName(function *bind.Function, args []ast.Expr, certain bool) {
	named := callbackArgument(function, args)
	name, ok := literal(named)
	// An unknown receiver may be an act, whose method of the same name takes a message.
	if !ok || w.Catalog == nil || w.foreign(name) || !certain && w.Catalog.Definition(catalog.Messages, name) != nil {
		return
	}
	w.calls = append(w.calls, namedCall{provisional{w.finding(named, ""), function.Name}, name})
}

// callbackArgument returns the argument, or the field of a question, that is called "callback".
func callbackArgument(function *bind.Function, args []ast.Expr) ast.Expr {
	params := bind.SplitParams(function.Params)
	for i, param := range params[:min(len(params), len(args))] {
		if strings.HasPrefix(param, "callback") {
			return args[i]
		}
		if table, ok := args[i].(*ast.TableExpr); ok && strings.HasSuffix(param, "Question") {
			for _, field := range table.Fields {
				if key, _ := literal(field.Key); key == "callback" {
					return field.Value
				}
			}
		}
	}
	return nil
}

func (u *unit) checkCallbackNames() {
	for _, call := range u.calls {
		found, known := u.callbacks[call.callback], slices.Collect(maps.Keys(u.callbacks))
		for _, kind := range u.Catalog.Types {
			known = append(known, kind.Callbacks.Names()...)
			if fn, _ := kind.Callback(call.callback); fn != nil {
				found = true
				break
			}
		}
		if !found {
			slices.Sort(known)
			call.Message = fmt.Sprintf("no type has %q in its `callbacks`%s", call.callback, suggest.Hint(call.callback, slices.Compact(known)))
			u.provisionals = append(u.provisionals, call.provisional)
		}
	}
}

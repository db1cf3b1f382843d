package engine

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/script/bind"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// Func is a function of the host's, which scripts call as host.name(...). It runs on the goroutine of the call that
// ran the script, and gets that call's context. Any call back into the game fails with [ErrBusy].
//
// Values from Lua are copies: nil, bool, float64, string, [ID] for an entity, []any for a list or an empty table,
// map[string]any for a table of names, and map[any]any for any other. Values for Lua may also be any other Go number,
// slice, array or map of such values, []byte for a string, [grid.Direction] for its name, and [grid.Point] for
// {x=, y=}. One value may hold 100,000 entries, nested 100 deep, and strings of 1 MiB.
//
// An error or a panic is a fault at the script's line, which the script may catch with pcall. If it does not, the
// [ScriptError] wraps the error.
//
// The engine cannot undo what a function does outside the game. A command may be refused, fail, be cancelled or be
// rewound after the call, and is then often given again; panels and modifiers run whenever someone looks. So act on a
// [Result] where it matters that something happens once. A run can be repeated only if each function returns what
// it returned the first time.
type Func func(ctx context.Context, call Call) (any, error)

// Call is one call of a [Func].
type Call struct {
	// Mod is the id of the mod whose `host` it was called through; "console" for [Game.Eval].
	Mod  string
	Args []any
}

var plainName = regexp.MustCompile(`^\w+$`)

func hostFunctions(functions map[string]Func) (bound map[string]bind.HostFunc, err error) {
	for _, name := range slices.Sorted(maps.Keys(functions)) {
		if _, err := sandbox.Parse("", "local "+name); err != nil || !plainName.MatchString(name) {
			return nil, fmt.Errorf("%w: the function name %q is not a Lua name", ErrOptions, name)
		}
		if functions[name] == nil {
			return nil, fmt.Errorf("%w: function %q is nil", ErrOptions, name)
		}
		if bound == nil {
			bound = map[string]bind.HostFunc{}
		}
		bound[name] = functions[name].call
	}
	return bound, nil
}

func (f Func) call(ctx context.Context, mod string, args []any) (result any, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case error:
			err = fmt.Errorf("panic: %w", cause)
		default:
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	result, err = f(ctx, Call{mod, each(args, goValue)})
	if err != nil {
		return nil, err
	}
	result, err = plainValue(result)
	if err != nil {
		return nil, fmt.Errorf("its result %w", err)
	}
	return result, nil
}

package bind

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const (
	// evaluated is the file name of what an Inspector compiles.
	evaluated = "(evaluated)"
	noChanges = "the debugger cannot do this, since what it evaluates must leave no change"
)

// Inspector looks into scripts that a debugger has stopped. Whatever it runs leaves no change.
type Inspector struct {
	*sandbox.Debugger
	r *Runtime
	// outside has the globals for an expression that belongs to no frame.
	outside *scope
}

// Inspect attaches a debugger to a runtime that has loaded nothing.
func Inspect(r *Runtime, observer sandbox.Observer) *Inspector {
	return &Inspector{Debugger: sandbox.Attach(r.vm, observer), r: r, outside: r.newScope(consoleID, nil, true)}
}

// Frame is a call in progress.
type Frame struct {
	Name string
	// Position is that of the caller for a function of the engine's. It is zero for what was typed at the console.
	diag.Position
	Engine bool

	call sandbox.StackFrame
}

// Top returns the innermost call of a Lua function, without its name. It is nil if there is none.
func (in *Inspector) Top() *Frame {
	for call := range in.Frames {
		if !call.Callee.IsG {
			return &Frame{Position: call.Position, call: call}
		}
	}
	return nil
}

// IsCall is false for a zero Frame, which stands for being outside any call.
func (f *Frame) IsCall() bool { return f.call.Callee != nil }

// Defined returns where a frame's function starts.
func (f *Frame) Defined() diag.Position { return sandbox.Origin(f.call.Callee).Position }

// Stack returns the calls from the innermost Lua function outwards. Those of the engine that lead back into Lua are among them.
func (in *Inspector) Stack() (stack []Frame) {
	callbacks := in.callbackNames()
	var engine []string // the names of those that wait for their caller
	for call := range in.Frames {
		if call.Callee.IsG {
			if name := in.engineName(call.Callee); name != "" && len(stack) > 0 {
				engine = append(engine, name)
			}
			continue
		}
		frame := Frame{Name: cmp.Or(callbacks[call.Callee], call.Function, "function"), call: call}
		if call.Debuggable() {
			frame.Position = call.Position
		}
		if call.TailCalls > 0 {
			frame.Name += " (tail call)"
		}
		for _, name := range engine {
			stack = append(stack, Frame{Name: name, Position: frame.Position, Engine: true, call: call})
		}
		engine = nil
		stack = append(stack, frame)
	}
	return stack
}

func (in *Inspector) callbackNames() map[*lua.LFunction]string {
	names := map[*lua.LFunction]string{}
	if in.r.loading != nil {
		return names
	}
	if in.r.driver != nil {
		for _, test := range in.r.driver.Tests {
			names[test.body] = "test: " + test.Name
		}
	}
	for _, callback := range in.r.host.Catalog().Callbacks() {
		for fn := callback.Func; fn != nil; fn = fn.Previous {
			// A function with a name of its own may serve as several callbacks.
			if own := sandbox.Origin(fn.Lua).Function; names[fn.Lua] == "" && (own == "" || own == callback.Key) {
				names[fn.Lua] = fn.Name
			}
		}
	}
	return names
}

func (in *Inspector) engineName(fn *lua.LFunction) string {
	name, _, _ := strings.Cut(in.r.bindings.help[fn], "(")
	return cmp.Or(name, in.LibraryName(fn))
}

// IsRefusal reports whether an error is an action's way of not happening.
func IsRefusal(e *diag.Error) bool { return refusalIn(e) != nil }

// FaultExpected reports whether a test is inside expect.fault.
func (in *Inspector) FaultExpected() bool {
	expects := in.r.bindings.members[expectClass].find("fault").function
	for call := range in.Frames {
		if call.Callee == expects {
			return true
		}
	}
	return false
}

// InFile reports whether any call in progress is of a script's file, and not only of what was typed at the console.
func (in *Inspector) InFile() bool {
	for call := range in.Frames {
		if call.Debuggable() {
			return true
		}
	}
	return false
}

// Message returns that of an error, or else describes what was raised.
func (in *Inspector) Message(e *diag.Error) string {
	if e.Message != "" {
		return e.Message
	}
	value, _ := in.value("", func(viewer) any { return e.Value }) // a value is described without running any script
	return value.Text
}

// Evaluate runs an expression or statements in a frame.
func (in *Inspector) Evaluate(frame *Frame, text string) (Value, error) {
	chunk, err := compileEither(evaluated, text, text)
	if err != nil {
		// Most are meant as expressions, whose mistakes would otherwise be explained as those of statements.
		if !strings.Contains(text, "=") {
			_, err = sandbox.Compile(evaluated, "return "+text, sandbox.Options{})
		}
		return Value{}, withoutOwnPlace(err)
	}
	var variables []sandbox.Variable
	var varargs []lua.LValue
	globals := in.outside.env.Globals()
	if frame.IsCall() {
		variables = slices.Concat(frame.call.Upvalues(), frame.call.Locals())
		varargs, globals = frame.call.Varargs(), frame.call.Globals()
	}
	return in.value(text, func(c viewer) any {
		top := c.GetTop()
		c.Push(in.LoadAmong(chunk, variables, globals))
		for _, value := range varargs {
			c.Push(value)
		}
		c.Call(len(varargs), lua.MultRet)
		results := c.rest(top + 1)
		c.SetTop(top)
		return c.together(results)
	})
}

func withoutOwnPlace(err error) error {
	if fault, ok := errors.AsType[*diag.Error](err); ok && fault.File == evaluated {
		return errors.New(fault.Message)
	}
	return err
}

// aside runs work, and takes back all that it did to Lua, to the game and to the runtime.
func (in *Inspector) aside(work func(viewer)) (err error) {
	r := in.r
	controls := r.controls
	r.controls, r.inspecting = lookingControls{controls}, true
	defer func() { r.controls, r.inspecting = controls, false }()
	defer keep(&r.driver)()
	defer keep(r.driver)()
	defer keep(r.onlooker)()
	defer keep(r.loading)()
	defer keep(&r.onlooker)()
	if r.driver == nil {
		r.driver = &Driver{r: r, scope: in.outside}
	}
	run := func() {
		defer r.protect()(false)
		err = in.Aside(func(state *lua.LState) int {
			work(viewer{call{state, r, tableAccess}})
			return 0
		})
	}
	if game := r.host.Game(); game != nil && r.loading == nil {
		unpaid := game.World.Work() - r.workPaid
		game.TryOut(run)
		r.workPaid = game.World.Work() - unpaid
	} else {
		run()
	}
	return withoutOwnPlace(explain(err))
}

// keep returns what gives a variable its present value again. The pointer may be nil.
func keep[T any](variable *T) (restore func()) {
	if variable == nil {
		return func() {}
	}
	old := *variable
	return func() { *variable = old }
}

// lookingControls refuse what no undo of the game would take back.
type lookingControls struct{ Controls }

var errNoChanges = errors.New(noChanges)

func (lookingControls) Declare(*catalog.Declaration, bool) error    { return errNoChanges }
func (lookingControls) Start(Opening) error                         { return errNoChanges }
func (lookingControls) Do(turn.Command) (turn.Result, error)        { return turn.Result{}, errNoChanges }
func (lookingControls) PassOpening(func(string) bool) (bool, error) { return false, errNoChanges }
func (lookingControls) PlayBot() error                              { return errNoChanges }
func (lookingControls) Rewind(int) error                            { return errNoChanges }
func (lookingControls) Again() ([]string, error)                    { return nil, errNoChanges }
func (lookingControls) Reload() error                               { return errNoChanges }
func (lookingControls) Save(string) error                           { return errNoChanges }
func (lookingControls) Load(string) error                           { return errNoChanges }
func (lookingControls) Restore([]byte) error                        { return errNoChanges }

func (lookingControls) RunRoutine(*catalog.Action, []any, func()) (string, int, error) {
	return "", 0, errNoChanges
}

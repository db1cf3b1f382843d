package bind

import (
	"fmt"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

func init() {
	*expectClass = Class{Name: "expect", Global: true, Drivers: true, Doc: "Checks for tests. `assert` works too.", Functions: []Function{
		{Name: "equal", Params: "got: any, want: any, note?: string", run: expectEqual, Doc: "Compares tables by their content, and anything else with `==`."},
		{Name: "between", Params: "got: number, low: number, high: number, note?: string", run: expectBetween, Doc: "Checks that `low <= got <= high`."},
		{Name: "contains", Params: "got: string|string[], part: string, note?: string", run: expectContains, Doc: "Checks that the text, or one of the texts, contains `part`."},
		{
			Name: "refused", Params: "reason: MessageId, action: ActionId, ...: any", run: expectRefused,
			Doc: "Checks that the hero's command is refused for that reason, and changes nothing.",
		},
		{
			Name: "fault", Params: "part: string, body: fun()", run: expectFault,
			Doc: "Checks that `body` raises an error or causes a fault whose text contains `part`. Faults during `body` do not fail the test.",
		},
	}}
}

// mismatch fails the test. note is the index of the optional remark.
func mismatch(c call, note int, got, want string) {
	remark := "not as expected"
	if note > 0 && c.has(note) {
		remark = c.r.vm.ToString(c.LState, c.Get(note))
	}
	c.failf("%s\n got: %s\nwant: %s", remark, got, want)
}

func expectEqual(c call) int {
	if c.GetTop() < 2 {
		c.failf("give it both what was got and what is wanted")
	}
	if !deepEqual(c, c.Get(1), c.Get(2), 0) {
		mismatch(c, 3, show(c, c.Get(1), 0), show(c, c.Get(2), 0))
	}
	return 0
}

func deepEqual(c call, a, b lua.LValue, depth int) bool {
	first, isTable := sandbox.AsTable(a)
	second, bothTables := sandbox.AsTable(b)
	if equal := c.Equal(a, b); equal || !isTable || !bothTables {
		return equal
	}
	if depth > maxNesting {
		c.failf("the tables contain themselves, or are nested over %d deep", maxNesting)
	}
	equal := true
	count := c.each(first, func(key, value lua.LValue) { equal = equal && deepEqual(c, value, c.GetTable(b, key), depth+1) })
	return equal && count == c.each(second, func(_, _ lua.LValue) {})
}

func expectBetween(c call) int {
	if got := c.number(1); got < c.number(2) || got > c.number(3) {
		mismatch(c, 4, show(c, c.Get(1), 0), "from "+show(c, c.Get(2), 0)+" to "+show(c, c.Get(3), 0))
	}
	return 0
}

func expectContains(c call) int {
	part, found := c.text(2), false
	look := func(_, value lua.LValue) {
		text, _ := value.(lua.LString)
		c.Charge(textSteps(string(text)))
		found = found || strings.Contains(string(text), part)
	}
	if list, ok := sandbox.AsTable(c.Get(1)); ok {
		c.each(list, look)
	} else {
		look(nil, c.Get(1))
	}
	if !found {
		mismatch(c, 3, show(c, c.Get(1), 0), fmt.Sprintf("text with %q", part))
	}
	return 0
}

func expectRefused(c call) int {
	reason, before := c.text(1), c.game().World.Hash()
	switch result := giveCommand(c, 2); {
	case result.Status != turn.Refused || result.Reason != reason:
		outcomes := map[turn.Status]string{turn.Done: "done", turn.Refused: "refused: ", turn.Cancelled: "cancelled: "}
		mismatch(c, 0, outcomes[result.Status]+result.Reason, "refused: "+reason)
	case c.game().World.Hash() != before:
		mismatch(c, 0, "a changed game", "no change")
	}
	return 0
}

func expectFault(c call) int {
	c.driver()
	part, body := c.text(1), c.callback(2)
	var raised error
	// Called as a driver, so that each command in it still has a budget of its own.
	faults := c.r.controls.CatchFaults(func() { _, raised = c.r.vm.Drive(10*c.r.Budget(), body) })
	var texts []string
	for _, fault := range faults {
		texts = append(texts, fmt.Sprintf("%s:%d: %s", fault.File, fault.Line, fault.Message))
	}
	if raised != nil {
		texts = append(texts, explain(raised).Error())
	}
	got := strings.Join(texts, "\n      ")
	switch {
	case got == "":
		mismatch(c, 0, "no fault", fmt.Sprintf("a fault with %q", part))
	case raised != nil && !strings.Contains(raised.Error(), part):
		c.check(raised) // a check inside the body has failed
	case !strings.Contains(got, part):
		mismatch(c, 0, got, fmt.Sprintf("a fault with %q", part))
	}
	return 0
}

package sandbox

import lua "github.com/yuin/gopher-lua"

// What things cost in steps. An instruction is one step, and the rest are priced so that a step takes
// no more than about 100 ns and keeps no more than 32 bytes.
const (
	tableSteps    = 12
	firstKeySteps = 32 // a table's first key outside its list makes two maps
	keySteps      = 10
	closureSteps  = 4 // and as many for each variable captured

	stringSteps         = 2
	newBytesPerStep     = 32
	scannedBytesPerStep = 128 // hashing or comparing
	numberTextSteps     = 8   // writing or reading a number
	extremeNumberSteps  = 500 // reading one at the edge of the range, which strconv does the long way
	hugeString          = 1 << 16
	patternWorkPerStep  = 4
	slotsPerStep        = 8 // copying or skipping values

	seriesSteps    = 16 // sin, exp, ^ and the like
	protectSteps   = 8
	errorSteps     = 200
	printSteps     = 200 // for each line, which the host may write out or keep
	tostringSteps  = 100 // for a __tostring, which may be tostring itself and recurse without an instruction
	newThreadSteps = 50_000
)

// Caps on size, which hold even where steps are not limited.
const (
	maxString = 1 << 20
	maxItems  = 1 << 20 // in a table's list, and again in its other keys
	maxValues = 8000    // arguments or results at once, as in PUC Lua
)

// gopher-lua keeps every whole-number key below MaxArrayIndex in an array, gaps and all.
// At its default, t[6e7] = true takes a gigabyte.
func init() { lua.MaxArrayIndex = maxItems + 1 }

// spend is charge for when raising is not possible. An overdraft is noticed at the next step.
func (b *Budget) spend(steps int) {
	b.meter.left = max(b.meter.left-int64(steps), 0)
}

// chargeString pays for a string before it is made.
func (b *Budget) chargeString(ls *lua.LState, length int) {
	checkLength(ls, length)
	b.charge(stringSteps + length/newBytesPerStep)
	if length > hugeString {
		b.expectSlow(length)
	}
}

func checkLength(ls *lua.LState, length int) {
	if length > maxString {
		ls.RaiseError("string too long (the limit is %d bytes)", maxString)
	}
}

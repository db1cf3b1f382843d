package sandbox

import (
	"math"
	"math/bits"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/portable"
)

const radiansPerDegree = math.Pi / 180

// mathLib is Lua's math library.
type mathLib struct{ arguments }

func (lib mathLib) library() library {
	unary := func(name string, steps int, f func(x float64) float64) member {
		return lib.vm.bind(name, func(ls *lua.LState) int {
			lib.vm.Budget.charge(steps)
			return pushNumber(ls, f(lib.numberArg(ls, 1)))
		})
	}
	binary := func(name string, steps int, f func(x, y float64) float64) member {
		return lib.vm.bind(name, func(ls *lua.LState) int {
			lib.vm.Budget.charge(steps)
			return pushNumber(ls, f(lib.numberArg(ls, 1), lib.numberArg(ls, 2)))
		})
	}
	periodic := func(name string, f func(x float64) float64) member {
		return unary(name, seriesSteps, func(x float64) float64 {
			if math.Abs(x) >= portable.LargeAngle {
				lib.vm.Budget.charge(10 * seriesSteps)
			}
			return f(x)
		})
	}
	return library{"math", []member{
		unary("abs", 0, math.Abs),
		unary("acos", seriesSteps, portable.Acos),
		unary("asin", seriesSteps, portable.Asin),
		unary("atan", seriesSteps, portable.Atan),
		binary("atan2", seriesSteps, portable.Atan2),
		unary("ceil", 0, math.Ceil),
		periodic("cos", portable.Cos),
		unary("cosh", seriesSteps, portable.Cosh),
		unary("deg", 0, func(x float64) float64 { return x / radiansPerDegree }),
		unary("exp", seriesSteps, portable.Exp),
		unary("floor", 0, math.Floor),
		binary("fmod", 0, lib.fmod),
		lib.vm.bind("frexp", lib.frexp),
		{"huge", lua.LNumber(math.Inf(1))},
		lib.vm.bind("ldexp", func(ls *lua.LState) int { return pushNumber(ls, math.Ldexp(lib.numberArg(ls, 1), lib.intArg(ls, 2))) }),
		unary("log", seriesSteps, portable.Log),
		unary("log10", seriesSteps, portable.Log10),
		lib.vm.bind("max", lib.choosing(func(x, best float64) bool { return x > best })),
		lib.vm.bind("min", lib.choosing(func(x, best float64) bool { return x < best })),
		binary("mod", 0, lib.fmod),
		lib.vm.bind("modf", lib.modf),
		{"pi", lua.LNumber(math.Pi)},
		binary("pow", 0, lib.vm.power),
		unary("rad", 0, func(x float64) float64 { return x * radiansPerDegree }),
		lib.vm.bind("random", lib.random),
		lib.vm.bind("randomseed", mathRandomseed),
		periodic("sin", portable.Sin),
		unary("sinh", seriesSteps, portable.Sinh),
		unary("sqrt", 0, math.Sqrt),
		periodic("tan", portable.Tan),
		unary("tanh", seriesSteps, portable.Tanh),
	}}
}

// math.Mod loops once for each bit of the quotient.
func (lib mathLib) fmod(x, y float64) float64 {
	_, xBits := math.Frexp(x)
	_, yBits := math.Frexp(y)
	lib.vm.Budget.charge(max(xBits-yBits, 0))
	return math.Mod(x, y)
}

func (lib mathLib) frexp(ls *lua.LState) int {
	fraction, exponent := math.Frexp(lib.numberArg(ls, 1))
	return push(ls, lua.LNumber(fraction), integer(exponent))
}

func (lib mathLib) modf(ls *lua.LState) int {
	x := lib.numberArg(ls, 1)
	whole, fraction := math.Modf(x)
	if math.IsInf(x, 0) {
		fraction = 0 // as in C; Go gives NaN
	}
	return pushNumber(ls, whole) + pushNumber(ls, math.Copysign(fraction, x))
}

func (lib mathLib) choosing(beats func(x, best float64) bool) lua.LGFunction {
	return func(ls *lua.LState) int {
		best, count := lib.numberArg(ls, 1), ls.GetTop()
		lib.vm.Budget.charge(count / 2)
		for i := 2; i <= count; i++ {
			if x := lib.numberArg(ls, i); beats(x, best) {
				best = x
			}
		}
		return pushNumber(ls, best)
	}
}

// random draws exactly once, whatever the range, and not at all for a bad one.
func (lib mathLib) random(ls *lua.LState) int {
	lib.vm.Budget.SpoilCost()
	count := ls.GetTop()
	if count == 0 {
		return lib.pushRolled(ls, float64(lib.vm.hooks.Random(ls)>>11)/(1<<53))
	}
	if count > 2 {
		ls.RaiseError("wrong number of arguments")
	}
	low := int64(1)
	if count == 2 {
		low = lib.boundArg(ls, 1)
	}
	high := lib.boundArg(ls, count)
	if low > high {
		argumentError(ls, count, "interval is empty")
	}
	offset, _ := bits.Mul64(lib.vm.hooks.Random(ls), uint64(high-low+1))
	return lib.pushRolled(ls, float64(low+int64(offset)))
}

func (lib mathLib) pushRolled(ls *lua.LState, result float64) int {
	if lib.vm.hooks.Rolled != nil {
		lib.vm.hooks.Rolled(ls, result)
	}
	return pushNumber(ls, result)
}

func (lib mathLib) boundArg(ls *lua.LState, n int) int64 {
	bound := lib.numberArg(ls, n)
	if math.IsNaN(bound) || math.Abs(bound) > 1<<53 {
		argumentError(ls, n, "number has no integer representation")
	}
	return int64(bound)
}

func mathRandomseed(ls *lua.LState) int {
	ls.RaiseError("math.randomseed is not available: the dice are the host's, which seeds and saves them; just call math.random")
	return 0
}

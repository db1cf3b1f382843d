package bind

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

const (
	maxTrials = 100_000
	// A histogram has at most so many rows, and bars of at most this length.
	histogramRows, barLength = 16, 30
)

var summaryShape = &Shape{Name: "Summary", Doc: "What `dev.trial` found. The console shows it as a histogram.", Fields: []Property{
	{Name: "count", Type: "integer"},
	{Name: "counts", Type: "table<any, integer>", Doc: "How often each result occurred. A result that is not a number, string or boolean is converted to text."},
	{Name: "min", Type: "number?", Doc: "The lowest numeric result. `mean` and `max` also use only the numbers."},
	{Name: "mean", Type: "number?"},
	{Name: "max", Type: "number?"},
	{Name: "text", Type: "string", Doc: "The summary as text."},
}}

func trial(c call) int {
	d := c.driver()
	count, attempt, game := c.integerIn(1, 1, maxTrials), c.callback(2), c.game()
	// The attempts follow from the present state, so the same trial gives the same figures.
	seed := uint64(game.World.Pulse())
	logged, rewound := d.logged, false
	defer func() { d.logged = logged }()
	defer c.r.host.Transaction()(false)
	game.World.OnUndo(func() { rewound = true })
	var results []lua.LValue
	for i := range count {
		results = append(results, runAttempt(c, attempt, dice.Derive(seed, fmt.Sprint("trial ", i))))
		if c.game() != game || rewound {
			c.failf("an attempt cannot go back before the trial, or start or load another game")
		}
	}
	return c.push(summarize(c, results))
}

func runAttempt(c call, attempt *lua.LFunction, stream dice.Stream) lua.LValue {
	defer c.r.host.Transaction()(false)
	c.game().World.Dice.Swap(stream)
	c.Push(attempt)
	c.Call(0, 1)
	result := c.Get(-1)
	c.Pop(1)
	switch n, _ := result.(lua.LNumber); result.Type() {
	case lua.LTNumber, lua.LTBool, lua.LTString:
		if !math.IsNaN(float64(n)) && !math.IsInf(float64(n), 0) {
			return result
		}
	}
	return lua.LString(show(c, result, 1)) // now, while what it names still exists
}

func summarize(c call, results []lua.LValue) sandbox.Plain {
	counts, words := sandbox.NewTable(0, 8), map[string]int{}
	var numbers []float64
	for _, result := range results {
		n, isNumber := result.(lua.LNumber)
		if isNumber {
			numbers = append(numbers, float64(n))
		} else {
			words[result.String()]++
		}
		// A large number as a key would make the table a list of that length.
		if !isNumber || n < 1e5 {
			counts.Set(result, lua.LVAsNumber(counts.Get(result))+1)
		}
	}
	summary, text := c.r.record("count", len(results), "counts", counts), fmt.Sprintf("%d trials", len(results))
	var rows []histogramRow
	if len(numbers) > 0 {
		sum := 0.0
		for _, n := range numbers {
			sum += n
		}
		low, mean, high := slices.Min(numbers), sum/float64(len(numbers)), slices.Max(numbers)
		for i, name := range []string{"min", "mean", "max"} {
			summary.SetField(name, lua.LNumber([]float64{low, mean, high}[i]))
		}
		text += fmt.Sprintf(": min %s, mean %.4g, max %s", data.Text(low), mean, data.Text(high))
		rows = binned(numbers, low, high)
	}
	commonest := slices.SortedStableFunc(slices.Values(slices.Sorted(maps.Keys(words))), func(a, b string) int { return words[b] - words[a] })
	for _, word := range commonest[:min(len(commonest), histogramRows)] {
		rows = append(rows, histogramRow{fmt.Sprintf("%.40s", word), words[word]})
	}
	summary.SetField("text", lua.LString(text+drawHistogram(rows, len(results))))
	summary.SetMetatable(c.r.record("__name", summaryShape.Name))
	return summary
}

type histogramRow struct {
	label string
	count int
}

// binned gives each value a row if they are few, and otherwise divides the range evenly.
func binned(numbers []float64, low, high float64) (rows []histogramRow) {
	exact := map[float64]int{}
	for _, n := range numbers {
		exact[n]++
	}
	if len(exact) <= histogramRows {
		for _, n := range slices.Sorted(maps.Keys(exact)) {
			rows = append(rows, histogramRow{data.Text(n), exact[n]})
		}
		return rows
	}
	width := high/histogramRows - low/histogramRows
	if width >= 1 {
		width = math.Floor(width) + 1 // whole numbers then fall evenly
	}
	for from := low; len(rows) < histogramRows && from <= high; from += width {
		rows = append(rows, histogramRow{label: fmt.Sprintf("from %.4g", from)})
	}
	for _, n := range numbers {
		rows[max(min(int(n/width-low/width), len(rows)-1), 0)].count++
	}
	return rows
}

func drawHistogram(rows []histogramRow, total int) (text string) {
	widest, most := 0, 1
	for _, row := range rows {
		widest, most = max(widest, len(row.label)), max(most, row.count)
	}
	for _, row := range rows {
		bar := strings.Repeat("#", (row.count*barLength+most-1)/most)
		text += fmt.Sprintf("\n%*s %5.1f%% %s", widest, row.label, 100*float64(row.count)/float64(total), bar)
	}
	return text
}

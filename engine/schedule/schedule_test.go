package schedule_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/schedule"
)

type entry = schedule.Entry[int]

func TestDelay(t *testing.T) {
	const never = schedule.Turn << 30
	for _, c := range []struct {
		speed, ordinary float64
		want            schedule.Time
	}{
		{100, 100, schedule.Turn},
		{150, 100, schedule.Turn * 2 / 3},
		{0.5, 1, 2 * schedule.Turn},
		{19, 1, 37933},
		{1e12, 1, 1},
		{math.Inf(1), 1, 1},
		{1, 0, 1},
		{1e-300, 1, never},
		{0, 1, never},
		{-1, 1, never},
		{math.NaN(), 1, never},
		{1, math.NaN(), never},
	} {
		assert.Equal(t, c.want, schedule.Delay(c.speed, c.ordinary), "speed %v of %v", c.speed, c.ordinary)
	}
}

func TestQueueMatchesASortedList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		queue, list := new(schedule.Queue[int]), []entry{}
		keys := rapid.IntRange(0, 40)
		find := func(key int) int { return slices.IndexFunc(list, func(e entry) bool { return e.Key == key }) }
		expect := func(index int) func(entry, bool) {
			return func(got entry, ok bool) {
				require.Equal(t, index >= 0 && index < len(list), ok)
				if ok {
					require.Equal(t, list[index], got)
				}
			}
		}
		drop := func(key int) { list = slices.DeleteFunc(list, func(e entry) bool { return e.Key == key }) }
		t.Repeat(map[string]func(*rapid.T){
			"put": func(t *rapid.T) {
				for range rapid.IntRange(1, 8).Draw(t, "puts") {
					e := entry{
						Key:   keys.Draw(t, "key"),
						At:    schedule.Time(rapid.IntRange(-2, 4).Draw(t, "at")),
						Order: rapid.Uint64Range(0, 2).Draw(t, "order"),
					}
					queue.Put(e)
					drop(e.Key)
					list = append(list, e)
					slices.SortStableFunc(list, func(a, b entry) int {
						return cmp.Or(cmp.Compare(a.At, b.At), cmp.Compare(a.Order, b.Order))
					})
				}
			},
			"remove": func(t *rapid.T) {
				key := keys.Draw(t, "key")
				expect(find(key))(queue.Get(key))
				expect(find(key))(queue.Remove(key))
				drop(key)
			},
			"pop": func(*rapid.T) {
				expect(0)(queue.Pop())
				list = list[min(1, len(list)):]
			},
			"save and load": func(*rapid.T) {
				saved := queue.Entries()
				queue = new(schedule.Queue[int])
				for _, e := range saved {
					queue.Put(e)
				}
			},
			"": func(t *rapid.T) {
				expect(0)(queue.Peek())
				require.Equal(t, len(list), queue.Len())
				require.Equal(t, list, queue.Entries())
			},
		})
	})
}

// turnTaker returns a function that plays the next turn among some actors of mixed speeds.
func turnTaker(actors int) func() {
	var queue schedule.Queue[int]
	for key := range actors {
		queue.Put(entry{Key: key, Order: uint64(key)})
	}
	return func() {
		e, _ := queue.Pop()
		e.At += schedule.Delay(float64(1+e.Key%5), 3)
		queue.Put(e)
	}
}

func TestTurnsDoNotAllocate(t *testing.T) {
	assert.Zero(t, testing.AllocsPerRun(1000, turnTaker(100)))
}

func BenchmarkTurn(b *testing.B) {
	for _, actors := range []int{10, 100, 10000} {
		b.Run(fmt.Sprint(actors), func(b *testing.B) {
			takeTurn := turnTaker(actors)
			for b.Loop() {
				takeTurn()
			}
		})
	}
}

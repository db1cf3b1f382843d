package schedule_test

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/schedule"
)

func Example() {
	speeds := map[string]float64{"hero": 100, "bat": 200}

	var queue schedule.Queue[string]
	queue.Put(schedule.Entry[string]{Key: "hero", Order: 1})
	queue.Put(schedule.Entry[string]{Key: "bat", Order: 2})
	queue.Put(schedule.Entry[string]{Key: "bomb", At: schedule.Turn, Order: 0})

	for range 6 {
		due, _ := queue.Pop()
		fmt.Println(float64(due.At)/float64(schedule.Turn), due.Key)
		if due.Key == "bomb" {
			queue.Remove("bat")
			continue
		}
		due.At += schedule.Delay(speeds[due.Key], 100)
		queue.Put(due)
	}
	// Output:
	// 0 hero
	// 0 bat
	// 0.5 bat
	// 1 bomb
	// 1 hero
	// 2 hero
}

func ExampleDelay() {
	fmt.Println(3*schedule.Delay(150, 100) == 2*schedule.Turn)
	// Output: true
}

package sandbox

import (
	"runtime"
	"runtime/metrics"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/script/sandbox/peek"
)

const (
	liveMetric      = "/memory/classes/heap/objects:bytes"
	allocatedMetric = "/gc/heap/allocs:bytes"
)

// startHeap notes how the heap stands as a call turns out to be a long one.
func (b *Budget) startHeap() {
	metric := liveMetric
	if b.limits.SharedHeap {
		metric = allocatedMetric
	}
	b.meter.heapStart = heapBytes(metric)
	b.meter.heapAlarm = b.meter.heapStart + b.limits.Heap
}

// heapExceeded is cheap until the process as a whole has taken enough for the answer to be yes.
func (b *Budget) heapExceeded() bool {
	m, limit := &b.meter, b.limits.Heap
	if b.limits.SharedHeap {
		if heapBytes(allocatedMetric) < m.heapAlarm {
			return false
		}
		held := b.vm.weigh()
		m.heapAlarm = heapBytes(allocatedMetric) + max(limit-held, limit/4)
		return held > limit
	}
	if heapBytes(liveMetric) < m.heapAlarm {
		return false
	}
	runtime.GC() // garbage is no reason to fail
	live := heapBytes(liveMetric)
	m.heapAlarm = max(m.heapAlarm, live+limit/4)
	return live-m.heapStart > limit
}

func heapBytes(metric string) int64 {
	sample := []metrics.Sample{{Name: metric}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// weigh estimates the bytes that the running calls can reach, besides the tables made while loading.
func (vm *VM) weigh() int64 {
	var roots []lua.LValue
	for _, thread := range vm.Stack.threads[:vm.Stack.depth] {
		roots = append(roots, peek.Registers(thread)...)
	}
	return (&scale{vm: vm, free: vm.Watcher.loaded}).weigh(roots)
}

package engine_test

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine"
)

func acting(body string) string {
	return `define.action("m:act", { perform = function() ` + body + ` end })`
}

func TestEachLimitCanBeSet(t *testing.T) {
	const endless = 1 << 40
	small := engine.Limits{Steps: endless, Memory: 8 << 20}
	for _, c := range []struct {
		limits      engine.Limits
		body, words string
	}{
		{engine.Limits{Steps: 50_000}, "for _ = 1, 1e5 do end", "50000 steps"},
		{engine.Limits{Steps: endless, Time: 200 * time.Millisecond}, "while true do end", "out of time"},
		{small, "local t = {} for i = 1, 200 do t[i] = ('x'):rep(1e6) end", "out of memory"},
		{small, "local t for _ = 1, 1e6 do t = { t } end", "out of memory"},
		{small, "local f for _ = 1, 1e6 do local g = f; f = function() return g end end", "out of memory"},
		{small, "local function deep(n) local s = ('x'):rep(1e6) return n > 0 and deep(n - 1) and s end deep(200)", "out of memory"},
	} {
		_, err := start(t, acting(c.body), engine.Options{Limits: c.limits}).Do(engine.Command{Action: "m:act"})
		requireFault(t, err, 1, c.words)
		require.ErrorIs(t, err, engine.ErrLimit)
	}
}

func TestMemoryCountsOnlyWhatTheScriptHolds(t *testing.T) {
	var hoard [][]byte
	options := providing(func(context.Context, engine.Call) (any, error) {
		hoard = append(hoard, make([]byte, 4<<20))
		return nil, nil
	})
	options.Limits.Memory = 8 << 20
	game := start(t, acting(`
		local one, copies = ("x"):rep(1e6), {}
		for i = 1, 30 do host.f(); copies[i] = one; local garbage = ("y"):rep(1e6) end`), options)
	do(t, game, "m:act")
	require.Len(t, hoard, 30)
}

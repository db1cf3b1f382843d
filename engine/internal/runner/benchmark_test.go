package runner_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/grid"
)

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		start(b)
	}
}

func BenchmarkGenerate(b *testing.B) {
	session := start(b)
	for seed := uint64(0); b.Loop(); seed++ {
		require.NoError(b, session.Start(seed))
	}
}

func BenchmarkTurn(b *testing.B) {
	session := start(b)
	session.run(b, `game.hero.health, game.hero.food = 1e9, 1e9`)
	for i := 0; b.Loop(); i++ {
		session.do(b, "move", []grid.Direction{grid.East, grid.West}[i%2])
	}
}

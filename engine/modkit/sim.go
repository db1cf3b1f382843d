package modkit

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/home"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/turn"
	"github.com/waydown-game/waydown/engine/internal/game/world"
	"github.com/waydown-game/waydown/engine/internal/play"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/code"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
)

const (
	// MaxGames bounds one simulation.
	MaxGames = 100_000
	// A game is stuck after so many commands in which no time passes, in which the hero sees no new cell, or in all.
	maxIdle, maxFruitless, maxCommands = 200, 2500, 100_000
)

// SimOptions say which games a bot plays.
type SimOptions struct {
	FirstSeed, LastSeed uint64
	// RecordDir takes a replay of every game. Without it, those of games that fault or stick go to the user's folder.
	RecordDir string
	// Progress, if set, is called after each game, from any goroutine.
	Progress func()
}

// Played is one game of a simulation.
type Played struct {
	Seed uint64 `json:"seed"`
	// Outcome is the game's own word, or "stuck", for which Cause says how.
	Outcome string `json:"outcome"`
	Cause   string `json:"cause"`
	// Depth is the deepest reached on the main line.
	Depth int `json:"depth"`
	Turns int `json:"turns"`
	Score int `json:"score"`
	// Quiet counts the turns in which the hero saw no new cell, and no threat that takes turns.
	Quiet  int      `json:"quiet"`
	Faults []string `json:"faults,omitempty"`
	Replay string   `json:"replay,omitempty"`

	stuck bool
	tally tally
}

// Simulate lets the game's bot play a range of seeds on all cores. Each game has a session of its own, so the
// results do not depend on how many cores there are.
func (s Setup) Simulate(ctx context.Context, options SimOptions) (*Simulation, error) {
	if options.LastSeed < options.FirstSeed || options.LastSeed-options.FirstSeed >= MaxGames {
		return nil, UsageError{fmt.Errorf("the seeds must be a rising range of at most %d", MaxGames)}
	}
	s, started := s.about(nil), time.Now()
	w, err := s.open(session.Config{Notify: s.printNotice})
	if err != nil {
		return nil, err
	}
	if w.Code().Catalog.Game.Bot == nil {
		return nil, errors.New("this game has no bot; give define.game one")
	}
	// The files are read once, so that an edit meanwhile cannot split the results.
	loaded := w.Code().Sources()
	config := session.Config{Record: options.RecordDir != "", Read: func() (code.Sources, error) { return loaded, nil }}
	config.Settings = w.Config.Settings

	games := make([]Played, options.LastSeed-options.FirstSeed+1)
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var (
		taken   atomic.Int64
		workers sync.WaitGroup
	)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := taken.Add(1) - 1; i < int64(len(games)) && ctx.Err() == nil; i = taken.Add(1) - 1 {
				games[i].Seed = options.FirstSeed + uint64(i)
				if err := games[i].play(ctx, config, options.RecordDir); err != nil {
					stop(err)
				} else if options.Progress != nil {
					options.Progress()
				}
			}
		})
	}
	workers.Wait()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	simulation := summarize(games, data.Field[*data.Table](w.Code().Catalog.Game.Spec, "wins"))
	for _, mod := range w.Code().Program.Mods {
		simulation.Mods = append(simulation.Mods, mod.ID+" "+mod.Version)
	}
	simulation.Seconds = time.Since(started).Round(time.Millisecond).Seconds()
	return simulation, nil
}

func (p *Played) play(ctx context.Context, config session.Config, recordDir string) error {
	tools, err := devtools.Open(context.Background(), config)
	if err != nil {
		return notice.Explain(err)
	}
	game := tools.Game()
	err = game.Runs.Start(p.Seed)
	if err == nil {
		p.playOut(ctx, game, tools.Session().Game())
	} else {
		p.Faults = append(p.Faults, notice.Explain(err).Summary())
		p.stick("the game could not start")
	}
	for _, n := range game.Notices.All() {
		if n.Kind == notice.Fault {
			p.Faults = append(p.Faults, n.Summary())
		}
	}
	switch {
	case !game.State().Running || recordDir == "" && !p.stuck && len(p.Faults) == 0:
		return nil
	case !config.Record:
		// Recording slows every game, so the few that turn out to need it are played again.
		*p, config.Record = Played{Seed: p.Seed}, true
		return p.play(ctx, config, recordDir)
	}
	return p.record(tools.Session().Replay(), recordDir)
}

func (p *Played) stick(how string) { p.Outcome, p.Cause, p.stuck = "stuck", how, true }

func (p *Played) playOut(ctx context.Context, game *play.Game, rules *turn.Game) {
	bot, w := play.NewBot(game), rules.World
	p.tally = newTally()
	seen, idle, fruitless := map[*world.Level]int{}, 0, 0
	for commands := 0; w.Outcome() == nil && !p.stuck && ctx.Err() == nil; commands++ {
		_, err := bot.Play(func(command play.Command) (play.Result, error) { return p.tally.do(game, rules, command) })
		level := w.Current()
		idle++
		if w.Turn() > p.Turns {
			idle = 0
		}
		fruitless++
		if level.SeenCount() > seen[level] {
			seen[level], fruitless = level.SeenCount(), 0
		}
		if fruitless > 0 && w.Turn() > p.Turns && !facesThreat(rules) {
			p.Quiet += w.Turn() - p.Turns
		}
		p.Turns = w.Turn()
		if level.Address().Branch == "" {
			p.Depth = max(p.Depth, level.Depth())
		}
		switch {
		case err != nil:
			p.stick(notice.Explain(err).Summary())
		case idle >= maxIdle:
			p.stick(fmt.Sprintf("no time passed in %d commands", maxIdle))
		case fruitless >= maxFruitless:
			p.stick(fmt.Sprintf("nothing new was seen in %d commands", maxFruitless))
		case commands >= maxCommands:
			p.stick(fmt.Sprintf("it had not ended after %d commands", maxCommands))
		}
	}
	if outcome := game.View().Outcome; outcome != nil {
		p.Outcome, p.Cause, p.Score, p.stuck = outcome.Result, outcome.Cause, outcome.Score, false
	}
}

func (p *Played) record(replay *save.Replay, dir string) error {
	if dir == "" {
		folder, err := home.Find()
		if err != nil {
			return err
		}
		dir = filepath.Join(string(folder), "replays", "sim")
	}
	if replay == nil {
		return fmt.Errorf("the game of seed %d is too large to record", p.Seed)
	}
	file, err := replay.Encode()
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	p.Replay = filepath.Join(dir, fmt.Sprintf("seed-%d.replay", p.Seed))
	if err == nil {
		err = os.WriteFile(p.Replay, file, 0o666)
	}
	return err
}

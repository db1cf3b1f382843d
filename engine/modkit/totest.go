package modkit

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/devtools"
	"github.com/waydown-game/waydown/engine/internal/files/save"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/script/sandbox"
)

// ToTest writes a replay to Out as a Lua test, which gives the same commands and expects the same end.
func (s Setup) ToTest(path string) error {
	opened, err := s.Replay(path, false)
	if err != nil {
		return err
	}
	playback := (*devtools.Playback)(opened)
	played := playback.Tools.Session()
	steps := untilLastCommand(playback.Replay.Steps)
	for err = playback.Check(); err == nil && playback.Next < len(steps); {
		err = playback.Step()
		if err == nil {
			err = playback.Check()
		}
	}
	if err == nil && played.Code().Declared() > 0 {
		err = errors.New("the run uses definitions that were typed at the console, which a test would lack; put them in a mod and record it again")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", phrase.Line(path), err)
	}
	var names []string
	for _, mod := range played.Code().Program.Mods {
		names = append(names, mod.ID+" "+mod.Version)
	}
	w := played.Game().World
	text := fmt.Sprintf("-- Recorded with %s.\ntest(%s, function()\n%s\n", phrase.Line(strings.Join(names, ", ")),
		luaValue("replay of "+filepath.Base(path)), stepsInLua(steps))
	expect := func(got, want string) { text += fmt.Sprintf("  expect.equal(%s, %s)\n", got, want) }
	expect("{ game.turn, game.depth }", fmt.Sprintf("{ %d, %d }", w.Turn(), w.Current().Depth()))
	if branch := w.Current().Address().Branch; branch != "" {
		expect("game.branch", luaValue(branch))
	}
	expect("{ game.hero.x, game.hero.y }", fmt.Sprintf("{ %d, %d }", w.Hero().Place().At.X, w.Hero().Place().At.Y))
	if w.Outcome() != nil {
		expect("game.outcome", luaValue(w.Outcome().Result))
	}
	text += "  -- Any change to the rules changes this. Replace it with what the test is really about.\n"
	expect("game.hash()", luaValue(w.Hash()))
	text += "end)\n"
	if len(text) > sandbox.MaxSource {
		return fmt.Errorf("%s: the run is too long for a test, which is at most %d KB", phrase.Line(path), sandbox.MaxSource>>10)
	}
	_, err = fmt.Fprint(s.Out, text)
	return err
}

// untilLastCommand drops a snapshot that no command follows, from which a test would do nothing.
func untilLastCommand(steps []save.Step) []save.Step {
	for len(steps) > 1 && steps[len(steps)-1].Action == "" {
		steps = steps[:len(steps)-1]
	}
	return steps
}

// stepsInLua starts at the last snapshot, since nothing before it bears on the end. Repeats become loops.
func stepsInLua(steps []save.Step) (text string) {
	var lines []string
	for _, step := range steps {
		switch {
		case step.Start != nil:
			lines = []string{startInLua(step.Start)}
		case step.Resume != nil:
			lines = []string{fmt.Sprintf("dev.restore(%q)", base64.StdEncoding.EncodeToString(step.Resume.Save))}
		case step.Action != "":
			command, _ := step.Command() // decoding has checked it
			arguments := []string{luaValue(command.Action)}
			for _, target := range command.Targets {
				arguments = append(arguments, luaValue(target))
			}
			lines = append(lines, "dev.act("+strings.Join(arguments, ", ")+")")
		}
	}
	var body strings.Builder
	for len(lines) > 0 {
		times := 1
		for times < len(lines) && lines[times] == lines[0] {
			times++
		}
		if times > 2 {
			fmt.Fprintf(&body, "  for _ = 1, %d do %s end\n", times, lines[0])
		} else {
			body.WriteString(strings.Repeat("  "+lines[0]+"\n", times))
		}
		lines = lines[times:]
	}
	return body.String()
}

func startInLua(start *save.Start) string {
	text := fmt.Sprintf("dev.start { seed = %d, depth = %d", start.Seed, start.Depth)
	if start.Branch != "" {
		text += ", branch = " + luaValue(start.Branch)
	}
	if profile, _ := start.Profile.Table(); profile.Size() > 0 { // decoding has checked it
		text += ", profile = " + luaValue(profile)
	}
	var settings []string
	for _, setting := range start.Settings {
		settings = append(settings, fmt.Sprintf("[%s] = %s", luaValue(setting.ID), luaValue(setting.Value)))
	}
	if len(settings) > 0 {
		text += ", settings = { " + strings.Join(settings, ", ") + " }"
	}
	return text + " }"
}

func luaValue(value any) string {
	switch value := value.(type) {
	case data.Ref:
		return fmt.Sprintf("dev.entity(%d)", value)
	case grid.Point:
		return fmt.Sprintf("{ x = %d, y = %d }", value.X, value.Y)
	case *data.Table:
		var entries []string
		for _, entry := range value.Entries() {
			entries = append(entries, fmt.Sprintf("[%s] = %s", luaValue(entry.Key), luaValue(entry.Value)))
		}
		return "{ " + strings.Join(entries, ", ") + " }"
	case float64:
		if math.IsInf(value, 0) {
			return fmt.Sprint(math.Copysign(1, value), " / 0")
		}
		return strconv.FormatFloat(value, 'g', -1, 64)
	case bool:
		return strconv.FormatBool(value)
	}
	// Lua 5.1 has only decimal escapes.
	var quoted strings.Builder
	for _, b := range []byte(fmt.Sprint(value)) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			fmt.Fprintf(&quoted, "\\%03d", b)
		} else {
			quoted.WriteByte(b)
		}
	}
	return `"` + quoted.String() + `"`
}

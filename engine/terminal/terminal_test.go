package terminal

import (
	"testing"
	"time"

	"github.com/gdamore/tcell/v3"
	"github.com/gdamore/tcell/v3/color"
	"github.com/stretchr/testify/assert"

	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
)

func TestKeysHaveTheSameNamesAsInTheWindow(t *testing.T) {
	for want, event := range map[input.Key]*tcell.EventKey{
		"{":          tcell.NewEventKey(tcell.KeyRune, "{", tcell.ModCtrl|tcell.ModAlt),
		"é":          tcell.NewEventKey(tcell.KeyRune, "é", 0),
		"alt+1":      tcell.NewEventKey(tcell.KeyRune, "1", tcell.ModAlt),
		"space":      tcell.NewEventKey(tcell.KeyRune, " ", 0),
		"ctrl+k":     tcell.NewEventKey(tcell.KeyRune, "\x0b", 0),
		"shift+left": tcell.NewEventKey(tcell.KeyLeft, "", tcell.ModShift),
		"enter":      tcell.NewEventKey(tcell.KeyEnter, "", tcell.ModShift),
		"backspace":  tcell.NewEventKey(tcell.KeyRune, "\x7f", 0),
		"f12":        tcell.NewEventKey(tcell.KeyF12, "", 0),
		"":           tcell.NewEventKey(tcell.KeyPrint, "", 0),
	} {
		assert.Equal(t, want, keyOf(event))
	}
}

func TestAKeyIsHeldOnlyIfItComesAtTheRateOfRepeats(t *testing.T) {
	for name, test := range map[string]struct {
		gaps []time.Duration
		// held has an h for each key after the first that is a repeat.
		held string
	}{
		"typed ahead":              {[]time.Duration{0, 1, 0}, "..."},
		"Windows and Linux":        {[]time.Duration{500, 33, 0, 40}, ".hhh"},
		"macOS":                    {[]time.Duration{500, 83, 90, 84}, ".hhh"},
		"macOS, set slower":        {[]time.Duration{500, 167, 166, 168, 167}, "...hh"},
		"one comes late":           {[]time.Duration{500, 83, 140, 30, 83}, ".hhhh"},
		"let go, pressed again":    {[]time.Duration{500, 83, 83, 220}, ".hh."},
		"tapped as fast as can be": {[]time.Duration{150, 125, 160, 140, 135}, "....."},
	} {
		var r repeatDetector
		now, held := time.Now(), ""
		assert.False(t, r.repeats("l", now))
		for _, gap := range test.gaps {
			now = now.Add(gap * time.Millisecond)
			held += map[bool]string{true: "h", false: "."}[r.repeats("l", now)]
		}
		assert.Equal(t, test.held, held, name)
		assert.False(t, r.repeats("j", now.Add(30*time.Millisecond)), name)
	}
}

func command(k *keyboard, event *tcell.EventKey, protocol tcell.KeyProtocol) input.Key {
	return k.strokeOf(event, protocol).Command(func(input.Key) bool { return false })
}

func TestLettersOfOtherScriptsStandForTheirPlaces(t *testing.T) {
	for _, l := range layouts {
		assert.Len(t, l, len(usLayout), string(l))
	}
	for typed, want := range map[string]string{
		"ролдДЮб.?": "hjklL>,.?", "ії": "s]", "ηξκλ;Λ": "hjklqL", "יחלך'Lk'": "hjklwLk'", "اتنم": "hjkl", "้่าส": "hjkl", "éù;L": "éù;L",
	} {
		var k keyboard
		got := ""
		for _, character := range typed {
			got += string(command(&k, tcell.NewEventKeyEx(tcell.KeyRune, string(character), 0, true, tcell.Key(character), 1), tcell.LegacyKeyboard))
		}
		assert.Equal(t, want, got, typed)
	}
}

func TestATerminalThatTellsOfShiftIsNotMisledByCapsLock(t *testing.T) {
	for _, test := range []struct {
		protocol tcell.KeyProtocol
		text     string
		held     tcell.ModMask
		physical tcell.Key
		want     input.Key
	}{
		{tcell.KittyKeyboard, "L", 0, 0, "l"},
		{tcell.KittyKeyboard, "L", tcell.ModShift, 'L', "L"},
		{tcell.KittyKeyboard, "l", tcell.ModShift, 'L', "L"},
		{tcell.KittyKeyboard, "с", tcell.ModCtrl, 0, "ctrl+c"},
		{tcell.Win32Keyboard, "L", 0, 'l', "l"},
		{tcell.Win32Keyboard, "ლ", 0, 'l', "l"},
		{tcell.Win32Keyboard, "L", 0, 'L', "L"}, // the terminal has not switched after all
	} {
		event := tcell.NewEventKeyEx(tcell.KeyRune, test.text, test.held, true, test.physical, 1)
		assert.Equal(t, test.want, command(&keyboard{}, event, test.protocol), "%+v", test)
	}
}

func TestLineEndsSurviveAPaste(t *testing.T) {
	assert.Equal(t, "\n", textOf(tcell.NewEventKeyEx(tcell.KeyRune, "j", tcell.ModCtrl, true, 'j', 1)))
	assert.Equal(t, "\n", textOf(tcell.NewEventKey(tcell.KeyEnter, "", 0)))
	assert.Equal(t, " ", textOf(tcell.NewEventKey(tcell.KeyRune, " ", 0)))
}

func TestFewColoursKeepDarkShadesDarkAndHuesApart(t *testing.T) {
	for rgb, want := range map[draw.Color]int{0x000000: 16, 0x0e1018: 233, 0x30203f: 235, 0xff0000: 196, 0xf2c75c: 221} {
		assert.Equal(t, color.PaletteColor(want), nearest(rgb), rgb)
	}
	assert.Equal(t, []color.Color{color.Default, color.PaletteColor(1), color.PaletteColor(3)}, []color.Color{basic(0xc6c8d2), basic(0xe04040), basic(0xf2c75c)})
}

func TestFewColoursNeverTurnTorchlightOliveOrMemoryTeal(t *testing.T) {
	for _, brown := range []draw.Color{0x5a3520, 0x60401c, 0x6a3418, 0x58482c, 0x8a5a30} {
		r, g, b := nearest(brown).RGB()
		assert.True(t, r == g && g == b || r > g && g > 0 && g >= b, "%06x became %d,%d,%d", brown, r, g, b)
	}
	for _, blue := range []draw.Color{0x283258, 0x2e3858, 0x303c66} {
		r, g, b := nearest(blue).RGB()
		assert.True(t, r == g && b >= g, "%06x became %d,%d,%d", blue, r, g, b)
	}
}

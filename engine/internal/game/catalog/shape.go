package catalog

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/dice"
	"github.com/waydown-game/waydown/engine/internal/game/suggest"
)

// Form is the broad kind of a [Shape].
type Form string

// The forms. Scripts use the same words for the type of a key that they declare.
const (
	Any      Form = "any"
	Plain    Form = "data"
	Boolean  Form = "boolean"
	Number   Form = "number"
	Integer  Form = "integer"
	Text     Form = "string"
	Function Form = "function"
	Color    Form = "color"
	Glyph    Form = "glyph"
	Dice     Form = "dice"
	Key      Form = "keystroke"
	ID       Form = "id"
	Choice   Form = "choice"
	List     Form = "list"
	Map      Form = "map"
	Record   Form = "record"
)

// Shape is what a value in a definition must look like.
type Shape struct {
	Form Form
	// Min and Max bound a number, unless both are zero.
	Min, Max float64
	// Of is the registry that an ID, or the keys of a Map, come from.
	Of Registry
	// Element is the shape of the values of a List or a Map.
	Element *Shape
	Members []Member
	// Shorthand is the member of a Record that a lone value stands for.
	Shorthand string
	Choices   []string
	// Signature is a Function's parameters and results in LuaCATS.
	Signature string
	// ReadOnly is set for a Function that the engine forbids to change the game.
	ReadOnly bool
}

// Member is a named part of a Record.
type Member struct {
	Name     string
	Shape    *Shape
	Doc      string
	Required bool
	// Unless names a member that makes a required one needless.
	Unless string
	// Own members are not inherited through like.
	Own bool
	// Essential members hold callbacks that there is no going on without.
	Essential bool
	// Yields is set for a key that is newer than the first release. Scripts may have a key or a field of that name.
	Yields bool
}

// Member returns the part of a Record with that name, or nil.
func (s *Shape) Member(name string) *Member {
	for i := range s.Members {
		if s.Members[i].Name == name {
			return &s.Members[i]
		}
	}
	return nil
}

// MemberNames lists the parts of a Record.
func (s *Shape) MemberNames() []string {
	names := make([]string, len(s.Members))
	for i, member := range s.Members {
		names[i] = member.Name
	}
	return names
}

// Inner returns the shape of what a table of this shape holds at key.
func (s *Shape) Inner(key any) *Shape {
	switch s.Form {
	case List, Map:
		return s.Element
	case Record:
		if name, ok := key.(string); ok && s.Member(name) != nil {
			return s.Member(name).Shape
		}
		return nil
	}
	return s
}

// removes reports whether value takes an inherited or patched key away, as false does where it is no value.
func (s *Shape) removes(value any) bool {
	return value == false && s.Form != Boolean && s.Form != Any && s.Form != Plain
}

// keystroke matches one character, a named key, a letter with ctrl, or a digit with alt.
var keystroke = regexp.MustCompile(`^([^\pC\s]|ctrl\+[a-z]|alt\+[0-9]|space|tab|enter|backspace|delete|insert|f[1-9]|f1[0-2])$`)

// checkScalar checks a value against any form but the three kinds of table.
func (s *Shape) checkScalar(value any, c *Catalog) error {
	switch s.Form {
	case Any:
		return nil
	case Plain:
		if _, isFunc := value.(*Func); isFunc {
			return fmt.Errorf("is saved with the game, so it cannot be a function")
		}
		return nil
	case Boolean, Function:
		return expectType(string(s.Form), value)
	case Number, Integer:
		return s.checkNumber(value)
	}
	if err := expectType("string", value); err != nil {
		return err
	}
	return s.checkText(value.(string), c)
}

func expectType(want string, value any) error {
	if data.TypeName(value) != want {
		return fmt.Errorf("must be a %s, not %s", want, data.Describe(value))
	}
	return nil
}

func (s *Shape) checkNumber(value any) error {
	n, ok := value.(float64)
	switch {
	case !ok:
		return expectType("number", value)
	case s.Form == Integer && (n != math.Floor(n) || math.Abs(n) > math.MaxInt32):
		return fmt.Errorf("must be a whole number, not %s", data.Text(n))
	case (s.Min != 0 || s.Max != 0) && (n < s.Min || n > s.Max):
		return fmt.Errorf("must be from %s to %s, not %s", data.Text(s.Min), data.Text(s.Max), data.Text(n))
	}
	return nil
}

func (s *Shape) checkText(text string, c *Catalog) error {
	var err error
	switch s.Form {
	case Color:
		if _, ok := ParseColor(text); !ok {
			return fmt.Errorf(`must be a colour such as "#ffcc66", not %s`, data.Describe(text))
		}
	case Glyph:
		if r, size := utf8.DecodeRuneInString(text); size != len(text) || r == utf8.RuneError || !unicode.IsPrint(r) {
			return fmt.Errorf("must be one printable character, not %s", data.Describe(text))
		}
	case Key:
		if !keystroke.MatchString(text) {
			return fmt.Errorf(`must be one character, or a key such as "space", "tab", "f2", "ctrl+x" or "alt+1", not %s`, data.Describe(text))
		}
	case Choice:
		if !slices.Contains(s.Choices, text) {
			return fmt.Errorf("must be one of %s, not %s%s", strings.Join(s.Choices, ", "), data.Describe(text), suggest.Hint(text, s.Choices))
		}
	case Dice:
		_, err = dice.Parse(text)
		if err != nil {
			return fmt.Errorf("is wrong: %w", err)
		}
	case ID:
		err = c.Expect(s.Of, text)
		if err != nil {
			return fmt.Errorf("names an %w", err)
		}
	}
	return nil
}

// RGB is a colour as 0xRRGGBB.
type RGB uint32

// ParseColor reads "#rrggbb" or "#rgb".
func ParseColor(text string) (RGB, bool) {
	digits, found := strings.CutPrefix(text, "#")
	if !found {
		return 0, false
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	n, err := strconv.ParseUint(digits, 16, 32)
	return RGB(n), len(digits) == 6 && err == nil
}

// Channels returns red, green and blue.
func (c RGB) Channels() (r, g, b uint8) { return uint8(c >> 16), uint8(c >> 8), uint8(c) }

func (c RGB) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

func colorOr(t *data.Table, name string, fallback RGB) RGB {
	if color, ok := ParseColor(data.Field[string](t, name)); ok {
		return color
	}
	return fallback
}

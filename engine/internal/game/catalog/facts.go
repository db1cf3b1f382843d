package catalog

import (
	"encoding/binary"
	"fmt"
	"math"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// Facts are named numbers, strings and flags that say what some words say, for routines, hints and bots.
// They are packed into a string, so that a Look stays a value that can be compared and saved.
type Facts string

// maxFacts bounds the facts of one thing or row, and maxFactText a name or a string, whose length takes one byte.
const maxFacts, maxFactText = 64, 255

var factsKey = optional("facts", mapOf("", &Shape{Form: Plain}),
	"Named numbers, strings and booleans that give routines, hints and bots the same information as the text. Include only what the hero knows. "+
		"A `false` value is left out.")

// CheckFacts says what is wrong with the `facts` of an appearance or a row that conforms to its shape.
func CheckFacts(spec *data.Table) error {
	facts := data.Field[*data.Table](spec, "facts")
	if facts.Size() > maxFacts {
		return fmt.Errorf("facts has %d entries, and may have at most %d", facts.Size(), maxFacts)
	}
	for name, value := range facts.Named() {
		switch value.(type) {
		case bool, float64, string:
		default:
			return fmt.Errorf("facts.%.64s must be a number, a string or a boolean, not %s", name, data.Describe(value))
		}
		if text, _ := value.(string); max(len(name), len(text)) > maxFactText {
			return fmt.Errorf("facts.%.64s: a name or a string may have at most %d bytes", name, maxFactText)
		}
	}
	return nil
}

// FactsOf packs the `facts` of an appearance or a row that CheckFacts has passed.
func FactsOf(spec *data.Table) Facts {
	packed := make([]byte, 0, 128)
	for name, value := range data.Field[*data.Table](spec, "facts").Named() {
		if value == false {
			continue
		}
		packed = append(append(packed, byte(len(name))), name...)
		switch value := value.(type) {
		case float64:
			packed = binary.BigEndian.AppendUint64(append(packed, 'n'), math.Float64bits(value))
		case string:
			packed = append(append(packed, 's', byte(len(value))), value...)
		default:
			packed = append(packed, 't')
		}
	}
	return Facts(packed)
}

// Table unpacks them. They may come from any save file, so it stops at whatever is malformed.
func (f Facts) Table() *data.Table {
	table := &data.Table{}
	for range maxFacts {
		name, rest, ok := cutText(string(f))
		if !ok || rest == "" {
			break
		}
		var value any = true
		switch tag := rest[0]; {
		case tag == 'n' && len(rest) > 8:
			number := math.Float64frombits(binary.BigEndian.Uint64([]byte(rest[1:9])))
			value, rest, ok = number, rest[9:], !math.IsNaN(number)
		case tag == 's':
			value, rest, ok = cutText(rest[1:])
		default:
			rest, ok = rest[1:], tag == 't'
		}
		if !ok {
			break
		}
		table.Set(name, value)
		f = Facts(rest)
	}
	return table
}

// cutText reads a byte that holds a length, and that many more.
func cutText(packed string) (text, rest string, ok bool) {
	if packed == "" || int(packed[0]) >= len(packed) {
		return "", "", false
	}
	end := 1 + int(packed[0])
	return packed[1:end], packed[end:], true
}

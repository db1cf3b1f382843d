package data_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/waydown-game/waydown/engine/internal/game/data"
)

func TestTableAgreesWithAMap(t *testing.T) {
	keys := rapid.SampledFrom([]any{-1.0, 0.0, 1.0, 2.0, 3.0, 4.0, 6.0, "", "a", "b", data.Ref(1), data.Ref(2)})
	values := rapid.SampledFrom([]any{nil, false, 1.0, "x"})
	rapid.Check(t, func(t *rapid.T) {
		table, model := &data.Table{}, map[any]any{}
		for range rapid.IntRange(0, 40).Draw(t, "writes") {
			key, value := keys.Draw(t, "key"), values.Draw(t, "value")
			require.Equal(t, model[key], table.Set(key, value))
			model[key] = value
			if value == nil {
				delete(model, key)
			}
		}
		length := 0
		for model[float64(length+1)] != nil {
			length++
		}
		require.Equal(t, length, table.Len())

		var walked, unordered []data.Entry
		for entry, more := table.Next(nil); more; entry, more = table.Next(entry.Key) {
			walked = append(walked, entry)
		}
		for key, value := range model {
			require.Equal(t, value, table.Get(key))
			unordered = append(unordered, data.Entry{Key: key, Value: value})
		}
		require.Equal(t, data.FromEntries(unordered).Entries(), walked, "the order follows from the content alone")
	})
}

package assets

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheDrawingsAreSquareAndInThePalette(t *testing.T) {
	for size, drawing := range map[int]string{16: small, 32: large} {
		rows := strings.Fields(drawing)
		assert.Len(t, rows, size)
		for y, row := range rows {
			assert.Len(t, row, size, "row %d of %d", y, size)
			for _, pixel := range []byte(strings.Trim(row, ".")) {
				assert.Contains(t, palette, pixel, "row %d of %d", y, size)
			}
		}
	}
}

func TestIconSizes(t *testing.T) {
	var sizes []int
	for _, icon := range Icon() {
		sizes = append(sizes, icon.Bounds().Dx())
	}
	assert.Equal(t, []int{16, 32, 48, 64, 128, 256}, sizes)
}

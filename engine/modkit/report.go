package modkit

import (
	_ "embed"
	html "html/template"
	"io"
	"math"
	"strings"
)

//go:embed report.html
var reportPage string

// WriteReport writes one HTML page with charts, which needs no other file and runs no script.
func (s *Simulation) WriteReport(out io.Writer) error {
	page, err := html.New("report").Funcs(html.FuncMap{"join": strings.Join, "width": barWidth, "margin": winMargin, "percent": percent}).Parse(reportPage)
	if err != nil {
		return err
	}
	return page.Execute(out, map[string]any{
		"Sim": s, "Sides": s.sides(), "Charts": s.charts(), "First": s.Played[0].Seed, "Last": s.Played[s.Games-1].Seed,
	})
}

// barWidth is a value as a percentage of its chart's largest.
func barWidth(c chart, value float64) float64 {
	largest := math.SmallestNonzeroFloat64
	for _, row := range c.Rows {
		for _, other := range row.Values {
			largest = max(largest, other)
		}
	}
	return math.Round(1000*(value/largest)) / 10
}

// winMargin is half the width of the 95% Wilson interval of the win rate, in points, so that a reader can tell a
// mod's effect from luck.
func winMargin(s *Simulation) float64 {
	const z = 1.96
	n, p := float64(s.Games), float64(s.Wins)/float64(s.Games)
	return 100 * z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n)) / (1 + z*z/n)
}

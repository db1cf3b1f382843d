package catalog

import "github.com/waydown-game/waydown/engine/internal/game/data"

// MaxLightRadius is how far a light can reach.
const MaxLightRadius = 64

// LightShape is what a type's light, or one entity's, is given as.
var LightShape = record(
	required("radius", between(Integer, 0, MaxLightRadius), "How far it reaches, in a straight line."),
	optional("corners", boolean, "It also lights the four diagonal neighbours, which a radius of 1 leaves dark."),
	optional("color", color, "Default white."),
	optional("flicker", between(Number, 0, 1), "How much it flickers on the screen. The rules see a steady light."),
)

// Light is what an entity shines with. Its field names are part of the save format.
type Light struct {
	Radius  int
	Color   RGB
	Flicker float64
	Corners bool `cbor:",omitempty"`
}

// With returns a copy with a spec's keys laid over it. A nil light counts as a white one of no radius.
func (l *Light) With(spec *data.Table) *Light {
	if l == nil {
		l = &Light{Color: white}
	}
	return &Light{
		Radius:  int(data.FieldOr(spec, "radius", float64(l.Radius))),
		Color:   colorOr(spec, "color", l.Color),
		Flicker: data.FieldOr(spec, "flicker", l.Flicker),
		Corners: data.FieldOr(spec, "corners", l.Corners),
	}
}

// Spec returns the light as scripts write it.
func (l *Light) Spec() *data.Table {
	entries := []data.Entry{
		{Key: "radius", Value: float64(l.Radius)}, {Key: "color", Value: l.Color.String()}, {Key: "flicker", Value: l.Flicker},
	}
	if l.Corners {
		entries = append(entries, data.Entry{Key: "corners", Value: true})
	}
	return data.FromEntries(entries)
}

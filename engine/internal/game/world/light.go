package world

import (
	"fmt"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// OwnLight takes the place of an entity's type's light. With a nil Light, the entity gives none.
type OwnLight struct {
	Light *catalog.Light `cbor:",omitempty"`
}

// Light returns what the entity shines with, or nil.
func (e *Entity) Light() *catalog.Light {
	if e.ownLight != nil {
		return e.ownLight.Light
	}
	return e.kind.Light
}

// HasOwnLight reports whether its type's light has been replaced.
func (e *Entity) HasOwnLight() bool { return e.ownLight != nil }

// SetLight replaces one entity's light, or with nil gives it its type's again. own must not change afterwards.
func (w *World) SetLight(e *Entity, own *OwnLight) {
	apply := func(own *OwnLight) {
		e.shine(false)
		e.ownLight = own
		e.shine(true)
	}
	replace(w, e.ownLight, own, apply)
	Note(w, Relit{e, own})
}

// shine enters an entity's light in its level's optics, or takes it out.
func (e *Entity) shine(present bool) {
	if e.kind == nil || e.Light() == nil || e.place.Holder != nil && !e.InForce() {
		return
	}
	if level := e.Level(); level != nil && e.Exists() {
		level.setShining(e, present)
	}
}

// Brightness returns how strongly a cell is lit, whether or not the hero sees it. It is 0 in the dark.
func (l *Level) Brightness(p grid.Point) float64 {
	// On the hero's level this settles the sight too, so that asking again costs a script nothing.
	if l.Sight() == nil {
		l.optics.placeLights()
	}
	return l.optics.lights.Strength(p)
}

// Lights counts the entities that shine on the level.
func (l *Level) Lights() int { return len(l.optics.shining) }

func (own *OwnLight) String() string {
	if own.Light == nil {
		return "none"
	}
	text := fmt.Sprintf("radius %d, %s, flicker %s", own.Light.Radius, own.Light.Color, data.Text(own.Light.Flicker))
	if own.Light.Corners {
		text += ", corners"
	}
	return text
}

func (own *OwnLight) valid() bool {
	if own == nil || own.Light == nil {
		return true
	}
	l := own.Light
	return l.Radius >= 0 && l.Radius <= catalog.MaxLightRadius && l.Color <= 0xffffff && l.Flicker >= 0 && l.Flicker <= 1
}

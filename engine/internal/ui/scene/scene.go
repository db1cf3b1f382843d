// Package scene lays the level out as a list of lit pictures, which a window has only to stamp in order.
package scene

import (
	"image"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/ui/art"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/mapview"
	"github.com/waydown-game/waydown/engine/internal/ui/motion"
)

// Stamp is a picture, a text or, with neither, a plain rectangle.
type Stamp struct {
	// At is its top left corner, in cells from that of the viewport's area, and Size is in cells too.
	At, Size motion.Vec
	Picture  *image.NRGBA
	// Fitted keeps a picture's pixels square and whole, at the foot of its cell. Otherwise it is stretched.
	Fitted, Mirrored bool
	// Text is centred, in letters as high as the stamp.
	Text string
	// Light multiplies it at each corner: top left, top right, bottom left, bottom right.
	Light   [4]Light
	Opacity float32
	// Adds is set if it brightens what is under it, in place of covering that.
	Adds bool
}

// Scene is one picture of the level.
type Scene struct {
	Stamps []Stamp
	// Drift is how far it is all displaced as the view follows the hero.
	Drift motion.Vec
	// Restless is set if it would look different a moment later though nothing happened.
	Restless bool
}

// Composer makes scenes, and keeps what it can from one to the next.
type Composer struct {
	Scene
	viewport mapview.Viewport
	gallery  *art.Gallery
	// plan is of the present view, and earlier of the one before, whose light fades into it.
	plan, earlier *plan
	lights        []Light
}

// Compose returns the scene of a viewport that has a view. It is valid until the next call.
func (c *Composer) Compose(viewport mapview.Viewport, gallery *art.Gallery) *Scene {
	// A slide uncovers cells beyond the area, and a large sprite reaches into it.
	const margin = 3
	area := grid.Rect{X: viewport.Area.X - margin, Y: viewport.Area.Y - margin, Width: viewport.Area.Width + 2*margin, Height: viewport.Area.Height + 2*margin}
	if c.plan == nil || c.plan.view != viewport.View || c.plan.area != area {
		if c.plan != nil && c.plan.view != viewport.View {
			c.earlier = c.plan
		}
		c.plan = newPlan(viewport.View, area, gallery.Catalog)
	}
	c.viewport, c.gallery, c.Scene = viewport, gallery, Scene{Stamps: c.Stamps[:0], Drift: viewport.Drift}
	c.illuminate()
	c.addGround(false)
	c.addGround(true)
	c.addHalos()
	c.addOverlay(false)
	c.addMarks(false)
	c.addThings()
	c.addOverlay(true)
	c.addMoment()
	c.addMarks(true)
	return &c.Scene
}

var wholeCell = motion.Vec{X: 1, Y: 1}

// add takes a stamp whose place is on the level.
func (c *Composer) add(s Stamp) {
	s.At = s.At.Add(motion.At(grid.Pt(-c.viewport.Area.X, -c.viewport.Area.Y)))
	for i := range s.Light {
		s.Light[i] = s.Light[i].times(1 - c.viewport.Dimming)
	}
	c.Stamps = append(c.Stamps, s)
}

func even(light Light) [4]Light { return [4]Light{light, light, light, light} }

// lot is a number that stays with a place and looks unrelated to those of its neighbours.
func lot(x, y int) uint32 {
	hash := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca6b
	hash = (hash ^ hash>>15) * 0xc2b2ae35
	return hash ^ hash>>16
}

// picture notes whether what it returns is in motion.
func (c *Composer) picture(sprite string, pose art.Pose, inSight bool) *art.Picture {
	if inSight {
		pose.Time = c.viewport.Ambient
	}
	picture := c.gallery.Picture(sprite, pose)
	c.Restless = c.Restless || inSight && picture != nil && picture.Moves
	return picture
}

// addGround draws either the tiles that keep to their cells, or those that stand over others.
func (c *Composer) addGround(large bool) {
	for at := range c.plan.area.Points() {
		cell := c.plan.cell(at)
		if !cell.Seen || cell.large != large {
			continue
		}
		stamp := Stamp{At: motion.At(at), Size: wholeCell, Light: c.corners(at), Opacity: 1}
		picture := c.picture(cell.Tile.Sprite, art.Pose{Tint: cell.Background, Lot: lot(at.X, at.Y), Open: cell.open}, cell.Visible)
		if picture == nil {
			c.addPlainGround(stamp, cell.Cell)
			continue
		}
		if large {
			spread(&stamp, picture)
		}
		stamp.Picture = picture.Colored
		if !cell.Visible {
			stamp.Picture = picture.Grey
		}
		c.add(stamp)
		if cell.Visible && picture.Glowing != nil {
			stamp.Picture, stamp.Light = picture.Glowing, even(white)
			c.add(stamp)
		}
	}
}

// addPlainGround is for a tile with no sprite.
func (c *Composer) addPlainGround(stamp Stamp, cell view.Cell) {
	lit := stamp.Light
	for _, part := range []struct {
		color draw.Color
		text  string
	}{{cell.Background, ""}, {cell.Tile.Color, cell.Tile.Glyph}} {
		color := lightOf(part.color)
		if !cell.Visible {
			color = white.times(color.brightness())
		}
		for i := range lit {
			stamp.Light[i] = lit[i].through(color)
		}
		stamp.Text = part.text
		c.add(stamp)
	}
}

package ui

import (
	"cmp"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/files/home"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/view"
	"github.com/waydown-game/waydown/engine/internal/play"
	"github.com/waydown-game/waydown/engine/internal/ui/art"
	"github.com/waydown-game/waydown/engine/internal/ui/devui"
	"github.com/waydown-game/waydown/engine/internal/ui/draw"
	"github.com/waydown-game/waydown/engine/internal/ui/glyph"
	"github.com/waydown-game/waydown/engine/internal/ui/hud"
	"github.com/waydown-game/waydown/engine/internal/ui/mapview"
	"github.com/waydown-game/waydown/engine/internal/ui/widget"
)

// popupDimming is how far the map fades behind a menu.
const popupDimming = 0.45

// Canvas lays the screens out for a front end to paint.
type Canvas struct {
	game        *play.Game
	stack       *widget.Stack
	model       *hud.Model
	log         *hud.Log
	banners     *hud.Banners
	sidebar     hud.Sidebar
	dev         *devui.Screens
	preferences *preferences
	effects     *effects
	gamepad     *gamepad
	phone       phoneLayout

	// frame is the screen as last drawn, which is stale once there has been input.
	frame *draw.Frame
	stale bool
	// backdrop is what the title screen shows, if anything.
	backdrop *view.View
	gallery  *art.Gallery
}

// Draw lays out a screen of so many characters. It is valid until the next call.
func (c *Canvas) Draw(columns, rows int) *draw.Frame {
	frame := &draw.Frame{}
	if c.gamepad.inUse() {
		frame.Named = c.gamepad.keymap.Named
	}
	if last := c.frame; last != nil && last.Theme == c.theme() && last.Width == columns && last.Height == rows {
		frame.Picture = last.Picture // or it would be most of the garbage of a turn
	} else {
		frame.Picture = draw.NewPicture(c.theme(), columns, rows)
	}
	frame.Clear(frame.Bounds(), draw.PanelColor)
	c.frame, c.stale = frame, false
	frame.Touch = c.Touch()
	if frame.Touch {
		c.phone.draw(frame)
		return frame
	}
	if c.model.View == nil {
		c.drawTitle(frame)
		_, aboveBar := draw.SplitBottom(frame.Bounds(), 1)
		c.banners.DrawBroken(&draw.Page{Frame: frame, Body: aboveBar})
		return frame
	}
	c.aim(c.model.View)
	if end, ok := c.stack.Top().(*endScreen); ok {
		p := end.layOut(frame)
		c.banners.DrawBroken(p)
		c.banners.DrawNotices(p, false)
		c.dev.DrawComparison(p)
		end.Draw(p)
		return frame
	}
	column, main := frame.Bounds(), frame.Bounds()
	column.Width = min(frame.Width*3/10, 28)
	main.X, main.Width = column.Width, main.Width-column.Width
	if frame.Theme.PanelRight {
		main.X, column.X = 0, main.Width
	}

	p := &draw.Page{Frame: frame}
	p.Bar, main = draw.SplitBottom(main, 1)
	messages, main := draw.SplitTop(main, min(frame.Height/8, 4))
	frame.MapArea = main
	frame.Fill(main, draw.Cell{Open: true})
	p.Body = main

	c.sidebar.Draw(frame, draw.Inset(column, 1, 0))
	c.log.Draw(p, messages, c.model, c.effects.crawl(), func() {
		if !c.stack.Covered() {
			c.log.ShowAll(c.stack)
		}
	})
	_, atPlay := c.stack.Top().(*playScreen)
	if atPlay {
		c.sidebar.DrawSlots(p)
	}
	c.banners.DrawBroken(p)
	c.banners.DrawNotices(p, atPlay)
	if !c.stack.Covered() {
		c.dev.DrawComparison(p)
	}
	frame.Caret = nil // only the top screen places it
	c.gamepad.drawTop(p)
	_, onMap := c.stack.Top().(widget.Marker)
	if _, typing := c.stack.Top().(widget.Typist); onMap && !typing {
		frame.Caret = nil
	}
	return frame
}

// Focus returns the level's cell that has the player's attention: the one aimed or looked at, or else the hero's.
func (c *Canvas) Focus() (at grid.Point, inPlay bool) {
	if c.model.View == nil {
		return at, false
	}
	if top, ok := c.stack.Top().(widget.Focuser); ok {
		return top.Focus(), true
	}
	return c.model.View.Hero.At, true
}

// drawTitle has the game's name and its menu at the left, and its backdrop at the right. Without a backdrop they
// are in the middle.
func (c *Canvas) drawTitle(frame *draw.Frame) {
	if c.backdrop == nil {
		c.backdrop = c.game.Runs.Backdrop()
	}
	p := &draw.Page{Frame: frame}
	p.Bar, p.Body = draw.SplitBottom(frame.Bounds(), 1)
	c.banners.DrawNotices(p, false)
	column := p.Body
	column.Width = min(titleWidth, column.Width)
	if c.backdrop == nil {
		column.X = (p.Body.Width - column.Width) / 2
	} else {
		frame.MapArea = grid.Rect{X: column.Width, Width: p.Body.Width - column.Width, Height: p.Body.Height}
		frame.Fill(frame.MapArea, draw.Cell{Open: true})
	}
	c.stack.Bottom().(*titleScreen).drawColumn(p, draw.Inset(column, 3, 0), c.preferences.window)
	if c.stack.Covered() {
		frame.Hotspots, frame.Caret = nil, nil
		if frame.MapArea.Width >= widget.MostMenuWidth+2*draw.PopupMarginX {
			p.Body = frame.MapArea
		}
		_, p.Body = draw.SplitTop(p.Body, max(p.Body.Height-draw.MinRows, 0)/3)
	}
	c.gamepad.drawTop(p)
}

// Viewport returns what to draw in so many cells.
func (c *Canvas) Viewport(width, height int) mapview.Viewport {
	s := mapview.Viewport{Theme: c.theme(), View: c.model.View, Moment: c.effects.timeline.At(c.effects.now), Ambient: c.effects.ambient, Flat: c.preferences.FlatLight}
	if s.View == nil {
		s.View = c.backdrop
		if s.View == nil {
			return s
		}
	}
	s.View = cmp.Or(c.stack.Surveyed(), s.View)
	c.aim(s.View)
	s.Area = c.model.Camera.Area(width, height)
	s.Drift = c.model.Camera.Drift(s.Moment.Slides[s.View.Hero.ID], width, height)
	c.model.Camera.Shown = grid.Pt(s.Area.X+width/2, s.Area.Y+height/2)
	if top, ok := c.stack.Top().(widget.Marker); ok {
		s.Marks = top.Marks()
	} else if c.model.View != nil || c.stack.Covered() {
		s.Dimming = popupDimming
	}
	return s
}

// aim centres the camera on the hero, as far as the top screen's focus allows.
func (c *Canvas) aim(v *view.View) {
	camera := &c.model.Camera
	camera.Middle, camera.Focus, camera.Level = v.Hero.At, v.Hero.At, v.Bounds
	if top, ok := c.stack.Top().(widget.Focuser); ok {
		camera.Focus = top.Focus()
	}
	if camera.Pinned {
		camera.Middle, camera.Focus = camera.Shown, camera.Shown
	}
}

// Touch reports whether screens are laid out for fingers.
func (c *Canvas) Touch() bool { return c.sidebar.Keymap.Touch }

// Scaled tells how many characters a cell of the level takes each way, where that is not one.
func (c *Canvas) Scaled(columns, rows float64) {
	c.model.Camera.Columns, c.model.Camera.Rows = columns, rows
}

// Gallery returns the sprites of the code in force.
func (c *Canvas) Gallery() *art.Gallery {
	if c.gallery == nil || c.gallery.Catalog != c.game.Scripts.Catalog() {
		c.gallery = art.NewGallery(c.game.Scripts.Catalog(), c.game.Scripts.Asset, c.game.Notices.Warn)
	}
	return c.gallery
}

// Fonts reads those that the code in force brings. They change when the [Canvas.Gallery] does.
func (c *Canvas) Fonts() glyph.Fonts {
	fonts, problems := glyph.Load(c.game.Scripts.Catalog(), c.game.Scripts.Asset)
	if len(problems) > 0 {
		c.game.Notices.Warn(problems)
	}
	return fonts
}

// LeastRows is how many cells the map should show each way, if it can: about all of the backdrop, in
// play enough to see what is coming, and at the end only what happened.
func (c *Canvas) LeastRows() int {
	const enough = 17
	if v := c.backdrop; c.model.View == nil && v != nil {
		return max(min(max(v.Bounds.Width, v.Bounds.Height), enough)-1, 1)
	}
	if end, ok := c.stack.Top().(*endScreen); ok && c.model.View != nil {
		return end.leastCells()
	}
	return enough
}

// Options are the player's as they stand.
func (c *Canvas) Options() home.Options { return c.preferences.Options }

// Zoomed tells of the zoom that the window has chosen by itself, which is where zooming in and out starts.
func (c *Canvas) Zoomed(scale int) { c.preferences.scale = scale }

func (c *Canvas) theme() *catalog.Theme { return c.game.Scripts.Catalog().Game.Theme }

// Minimap draws the seen cells in so many dots.
func (c *Canvas) Minimap(width, height int) mapview.Minimap { return c.model.Minimap(width, height) }

// redraw makes sure that the frame shows the present, since the player may be quicker than the screen.
func (c *Canvas) redraw() {
	if c.stale && c.frame != nil {
		c.Draw(c.frame.Width, c.frame.Height)
	}
}

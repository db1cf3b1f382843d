package catalog

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/waydown-game/waydown/engine/grid"
	"github.com/waydown-game/waydown/engine/internal/game/data"
	"github.com/waydown-game/waydown/engine/internal/game/tiled"
)

const (
	// maxMapCells bounds the cells and pieces of all uses of Tiled maps together, and maxMapBytes their files.
	maxMapCells = 4 * grid.MaxSize * grid.MaxSize
	maxMapBytes = 16 << 20
	// roomClass marks an object whose cells are a room.
	roomClass = "room"
	maxRoom   = math.MaxUint16
	// firstSpareMark starts the characters, for private use in Unicode, that stand for a vault's classes.
	firstSpareMark, spareMarks = 0xf0000, 0xfffe
)

// File is a text file of a mod's.
type File struct{ Mod, Path, Text string }

// DrawnLevel is a whole level from a file. Its lists are in the order to build them.
type DrawnLevel struct {
	Path                 string
	Tiles, Rooms, Things []Placement
}

// Placement is what stands on each cell of an area: a type with its fields, a function that builds it, or a room.
type Placement struct {
	Area   grid.Rect
	Type   *Type
	Fields *data.Table
	Func   *Func
	Room   int
}

func (p Placement) isTile() bool { return p.Type != nil && p.Type.Registry == Tiles }

// mapLoader turns Tiled files into levels and vaults.
type mapLoader struct {
	b *builder
	// files has each that has been read, and cells counts the cells of every use of them.
	files map[File]*tiled.Map
	cells int
}

// read returns the map that a definition's file has; nil if it names none, or that cannot be used.
func (l *mapLoader) read(d *Definition) *tiled.Map {
	source := l.b.layerThatSets(d, "file")
	if source == nil || d.Abstract || l.cells > maxMapCells {
		return nil
	}
	key := File{Mod: source.Place.Mod, Path: data.Field[string](d.Spec, "file")}
	m := l.files[key]
	if m == nil {
		var err error
		m, err = tiled.Read(key.Path, func(path string) (string, error) { return l.readFile(source, path) })
		if err != nil {
			l.problem(d, err)
			return nil
		}
		l.files[key] = m
	}
	l.cells += m.Width * m.Height
	for _, piece := range m.Pieces {
		l.cells += piece.Area.Width * piece.Area.Height
	}
	if l.cells > maxMapCells {
		l.problem(d, fmt.Errorf("all maps from files together may have at most %d cells and pieces", maxMapCells))
		return nil
	}
	return m
}

func (l *mapLoader) readFile(source *layer, path string) (string, error) {
	text, err := source.Read(path)
	if err != nil {
		return "", err
	}
	if file := (File{source.Place.Mod, path, text}); !slices.Contains(l.b.Files, file) {
		l.b.Files = append(l.b.Files, file)
	}
	size := 0
	for _, file := range l.b.Files {
		size += len(file.Text)
	}
	if size > maxMapBytes {
		return "", fmt.Errorf("all maps and tilesets together may take at most %d MB", maxMapBytes>>20)
	}
	return text, nil
}

func (l *mapLoader) problem(d *Definition, err error) {
	problem := Problem{Place: l.b.layerThatSets(d, "file").Place, Word: "file", Message: fmt.Sprintf("%s %q: %v", d.Registry, d.ID, err)}
	// The game's own generator is compiled twice.
	if !slices.ContainsFunc(l.b.problems, func(told *Problem) bool { return *told == problem }) {
		l.b.problems = append(l.b.problems, &problem)
	}
}

// placements gives each piece its meaning, or returns nil after the first that has none.
func (l *mapLoader) placements(d *Definition, m *tiled.Map) []Placement {
	all, meanings := make([]Placement, len(m.Pieces)), map[*tiled.Kind]Placement{}
	for i, piece := range m.Pieces {
		meaning, known := meanings[piece.Kind]
		if !known {
			var err error
			meaning, err = l.meaning(d, piece.Kind)
			if err != nil {
				l.problem(d, fmt.Errorf("%s: %s: %w", d.Spec.Get("file"), piece.Origin, err))
				return nil
			}
			meanings[piece.Kind] = meaning
		}
		all[i], all[i].Area = meaning, piece.Area
	}
	return all
}

// unnumbered stands for the number of a room that has none of its own.
const unnumbered = -1

func (l *mapLoader) meaning(d *Definition, kind *tiled.Kind) (Placement, error) {
	id, fields := kind.Class, &data.Table{}
	switch entry := data.Field[*data.Table](d.Spec, "legend").Get(kind.Class).(type) {
	case *Func:
		return Placement{Func: entry}, nil
	case *data.Table:
		fields = entry.Copy()
		id = data.Text(fields.Set(1.0, nil))
	case string:
		id = entry
	default:
		if id == roomClass && l.b.Types[id] == nil {
			return room(d, kind)
		}
	}
	if err := l.b.Expect(Types, id); err != nil {
		return Placement{}, fmt.Errorf("its class is an %w", err)
	}
	placement := Placement{Type: l.b.Types[id], Fields: fields}
	if placement.Type.Abstract || placement.Type.Registry == Statuses {
		return placement, fmt.Errorf("%q is a family or a status, which cannot be on a cell", id)
	}
	if placement.isTile() {
		return placement, nil
	}
	for name, value := range kind.Properties.Named() {
		if _, err := placement.Type.CheckField(name, value); err != nil {
			return placement, fmt.Errorf("its properties are fields, and %w", err)
		}
		fields.Set(name, value)
	}
	return placement, nil
}

func room(d *Definition, kind *tiled.Kind) (Placement, error) {
	number := kind.Properties.Get("number")
	switch {
	case d.Registry == Vaults:
		return Placement{}, errors.New("only a whole level has rooms")
	case number == nil:
		return Placement{Room: unnumbered}, nil
	}
	if err := between(Integer, 1, maxRoom).checkNumber(number); err != nil {
		return Placement{}, fmt.Errorf("its number %w", err)
	}
	return Placement{Room: int(number.(float64))}, nil
}

func (l *mapLoader) level(d *Definition, m *tiled.Map) *DrawnLevel {
	level, last := &DrawnLevel{Path: data.Field[string](d.Spec, "file")}, 0
	for _, p := range l.placements(d, m) {
		switch {
		case p.Room != 0:
			if p.Room == unnumbered {
				p.Room = min(last+1, maxRoom)
			}
			level.Rooms, last = append(level.Rooms, p), max(last, p.Room)
		case p.isTile():
			level.Tiles = append(level.Tiles, p)
		default:
			level.Things = append(level.Things, p)
		}
	}
	return level
}

// vault returns the marks of a vault from a file, and gives it the keys of one that is drawn as text. A cell's
// mark is its uppermost tile, or with none its first thing. The other things go in `extras`.
func (l *mapLoader) vault(d *Definition, m *tiled.Map, vault *data.Table) [][]string {
	placements := l.placements(d, m)
	if placements == nil {
		return nil
	}
	legend, extras := data.Field[*data.Table](d.Spec, "legend").Copy(), &data.Table{}
	marks := l.marks(d, m, placements, legend)
	rows := make([][]string, m.Height)
	for y := range rows {
		rows[y] = slices.Repeat([]string{" "}, m.Width)
	}
	for _, tiles := range []bool{true, false} {
		for i, p := range placements {
			if p.isTile() != tiles {
				continue
			}
			for at := range p.Area.Points() {
				if mark := marks[m.Pieces[i].Kind]; tiles || rows[at.Y][at.X] == " " {
					rows[at.Y][at.X] = mark
				} else {
					extra := []data.Entry{{Key: "x", Value: float64(at.X)}, {Key: "y", Value: float64(at.Y)}, {Key: "mark", Value: mark}}
					extras.Set(float64(extras.Size()+1), data.FromEntries(extra))
				}
			}
		}
	}
	var drawing strings.Builder
	for _, row := range rows {
		drawing.WriteString(strings.Join(row, "") + "\n")
	}
	vault.Set("map", drawing.String())
	vault.Set("legend", legend)
	vault.Set("extras", extras)
	return rows
}

// marks gives each kind of piece a character, and adds to the legend those that it lacks.
func (l *mapLoader) marks(d *Definition, m *tiled.Map, placements []Placement, legend *data.Table) map[*tiled.Kind]string {
	marks := map[*tiled.Kind]string{}
	for i, piece := range m.Pieces {
		p := placements[i]
		switch {
		case marks[piece.Kind] != "":
		case utf8.RuneCountInString(piece.Class) == 1 && legend.Get(piece.Class) != nil && (piece.Properties == nil || p.isTile()):
			marks[piece.Kind] = piece.Class
		case len(marks) >= spareMarks:
			l.problem(d, fmt.Errorf("it has over %d kinds of tile and object", spareMarks))
			return marks
		default:
			marks[piece.Kind] = string(rune(firstSpareMark + len(marks)))
			legend.Set(marks[piece.Kind], p.legendEntry())
		}
	}
	return marks
}

func (p Placement) legendEntry() any {
	switch {
	case p.Func != nil:
		return p.Func
	case p.Fields.Size() == 0:
		return p.Type.ID
	}
	entry := p.Fields.Copy()
	entry.Set(1.0, p.Type.ID)
	return entry
}

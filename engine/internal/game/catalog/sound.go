package catalog

import (
	"github.com/waydown-game/waydown/engine/internal/game/data"
)

// maxTones is the most layers that a sound has.
const maxTones = 16

// Sound is an effect or a piece of music as it was declared. Package sound plays it.
type Sound struct {
	*Definition
	// File takes the place of the Tones.
	File Asset
	Recipe
}

// Recipe is all that a sound is besides its name and its file. Times are in seconds, and intervals in semitones.
type Recipe struct {
	Tones                       []Tone
	Volume, Vary, Tempo, Reverb float64
	// InStep is set if the tempo was stated.
	Voiced, InStep bool
	Echo           Echo
}

// Echo repeats a sound, unless its Delay is zero.
type Echo struct{ Delay, Volume float64 }

// Tone is one of a sound's layers: an instrument, and what it plays.
type Tone struct {
	Wave Wave
	// Notes are for [ParseNotes].
	Notes                               string
	Step, Start                         float64
	Frequency, Transpose, Slide         float64
	Attack, Hold, Decay                 float64
	Sustain                             bool
	Volume, Pan                         float64
	Lowpass, Highpass, Resonance, Sweep float64
	Vibrato, Tremolo, Overtones         Modulation
}

// Modulation is a wave that bends another. The Rate of overtones is a multiple of the note's frequency.
type Modulation struct{ Rate, Depth float64 }

// Wave is the shape of an oscillation.
type Wave string

// The waves.
const (
	Sine     Wave = "sine"
	Triangle Wave = "triangle"
	Square   Wave = "square"
	Saw      Wave = "saw"
	Noise    Wave = "noise"
)

func soundShape() *Shape {
	return record(append(family(Sounds),
		optional("layers", mapOf("", toneShape()), "Up to 16 instruments that play together, under any names."),
		optional("file", text, "A WAV or Ogg Vorbis file in the mod, in place of `layers`."),
		optional("volume", between(Number, 0, 4), "Default 1."),
		optional("voiced", boolean, "It takes the `pitch` of the event's target, or else of its actor."),
		optional("vary", between(Number, 0, 12), "The largest random pitch shift, in semitones, each time that an effect plays. Default 0.5."),
		optional("tempo", between(Number, 10, 2000), "Beats a minute, for `notes`. Default 120. "+
			"If a piece of music sets the same tempo as the previous piece, it starts at the position that the previous piece had reached."),
		optional("echo", record(
			required("delay", between(Number, 0.01, 1), "Seconds between repeats."),
			required("volume", between(Number, 0, 0.8), "The volume of each repeat, relative to the previous one."),
		), "Repeats it, from side to side."),
		optional("reverb", between(Number, 0, 1), "The amount of reverberation. Default 0."),
	)...)
}

func toneShape() *Shape {
	seconds, hertz, semitones := between(Number, 0, 20), between(Number, 10, 20000), between(Number, -96, 96)
	wobble := func(most float64, doc string) *Shape {
		return record(required("rate", between(Number, 0, 100), "Times a second."), required("depth", between(Number, 0, most), doc))
	}
	return record(
		optional("wave", oneOf(string(Sine), string(Triangle), string(Square), string(Saw), string(Noise)), "Default sine."),
		optional("frequency", hertz, "In hertz, where there are no `notes`, and of the note `x`. Default 440."),
		optional("notes", text, "A word for each step: a note such as `c4`, `f#3` or `bb2`, a chord such as `c4+e4`, `x`, a rest `.`, or `-` to prolong the last. As music, each layer repeats by itself."),
		optional("step", between(Number, 0.0625, 64), "The beats in a step. Default 1."),
		optional("start", seconds, "Seconds before it begins."),
		optional("transpose", semitones, "Semitones added to every note."),
		optional("slide", semitones, "Semitones that a note rises as it sounds, or falls if negative."),
		optional("attack", seconds, "Seconds that a note takes to swell. Default 0.003."),
		optional("hold", seconds, "Seconds that it then stays at full volume."),
		optional("sustain", boolean, "It stays at full volume until its steps are over, in place of `hold`."),
		optional("decay", seconds, "Seconds that it then takes to die away. Default 0.2."),
		optional("volume", between(Number, 0, 4), "Default 1."),
		optional("pan", between(Number, -1, 1), "From left to right. Default 0."),
		optional("lowpass", hertz, "Filters out frequencies above this many hertz."),
		optional("highpass", hertz, "Filters out frequencies below this many hertz."),
		optional("resonance", between(Number, 0, 1), "The resonance of `lowpass` at its cutoff."),
		optional("sweep", semitones, "Semitones that both filters rise as a note sounds, or fall if negative."),
		optional("vibrato", wobble(24, "In semitones."), "Wobbles the pitch."),
		optional("tremolo", wobble(1, "The part of the volume that comes and goes."), "Wobbles the volume."),
		optional("overtones", record(
			required("ratio", between(Number, 0.1, 20), "Whole numbers sound like strings and reeds, others like bells and metal."),
			required("depth", between(Number, 0, 10), "How bright it is."),
		), "Frequency modulation, which fades with the note."),
	)
}

func (b *builder) compileSound(d *Definition) *Sound {
	b.checkNotes(d)
	if d.Abstract {
		return nil
	}
	echo := data.Field[*data.Table](d.Spec, "echo")
	s := &Sound{Definition: d, File: b.asset(d, "file"), Recipe: Recipe{
		Volume: data.FieldOr(d.Spec, "volume", 1.0), Vary: data.FieldOr(d.Spec, "vary", 0.5), Tempo: data.FieldOr(d.Spec, "tempo", 120.0),
		Reverb: data.Field[float64](d.Spec, "reverb"), Voiced: data.Field[bool](d.Spec, "voiced"), InStep: d.Spec.Get("tempo") != nil,
		Echo: Echo{data.Field[float64](echo, "delay"), data.Field[float64](echo, "volume")},
	}}
	switch layers := data.Field[*data.Table](d.Spec, "layers"); {
	case s.File.Path != "":
	case layers.Size() == 0:
		b.problem(d.Place, "", "sound %q needs layers or a file", d.ID)
	case layers.Size() > maxTones:
		b.problem(d.Place, "layers", "sound %q may have at most %d layers", d.ID, maxTones)
	default:
		s.Tones = make([]Tone, 0, layers.Size())
		for _, layer := range layers.Named() {
			s.Tones = append(s.Tones, compileTone(layer.(*data.Table)))
		}
	}
	return s
}

// checkNotes reads notes where they were written, so that a mistake has its own place and heirs cost nothing.
func (b *builder) checkNotes(d *Definition) {
	for _, declared := range b.layers[d] {
		for name, layer := range data.Field[*data.Table](declared.spec, "layers").Named() {
			spec, _ := layer.(*data.Table) // false takes it away
			if notes, found := spec.Get("notes").(string); found {
				if _, err := ParseNotes(notes, func(Note) {}); err != nil {
					b.problem(declared.Place, name, "sound %q: layers.%s.notes: %v", d.ID, name, err)
				}
			}
		}
	}
}

func compileTone(spec *data.Table) Tone {
	number := func(key string, fallback float64) float64 { return data.FieldOr(spec, key, fallback) }
	modulation := func(key, rate string) Modulation {
		t := data.Field[*data.Table](spec, key)
		return Modulation{data.Field[float64](t, rate), data.Field[float64](t, "depth")}
	}
	return Tone{
		Wave: Wave(data.FieldOr(spec, "wave", string(Sine))), Notes: data.FieldOr(spec, "notes", "x"), Step: number("step", 1), Start: number("start", 0),
		Frequency: number("frequency", 440), Transpose: number("transpose", 0), Slide: number("slide", 0),
		Attack: number("attack", 0.003), Hold: number("hold", 0), Decay: number("decay", 0.2), Sustain: data.Field[bool](spec, "sustain"),
		Volume: number("volume", 1), Pan: number("pan", 0),
		Lowpass: number("lowpass", 0), Highpass: number("highpass", 0), Resonance: number("resonance", 0), Sweep: number("sweep", 0),
		Vibrato: modulation("vibrato", "rate"), Tremolo: modulation("tremolo", "rate"), Overtones: modulation("overtones", "ratio"),
	}
}

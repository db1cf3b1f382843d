package sound

import (
	"math"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
)

// trickle keeps a decaying loop clear of the tiniest floats, on which processors are very slow.
const trickle = 1e-18

// line is a delay.
type line struct {
	samples []float32
	at      int
}

func (l *line) oldest() float32 { return l.samples[l.at] }

func (l *line) push(sample float32) {
	l.samples[l.at] = sample
	l.at++
	if l.at == len(l.samples) {
		l.at = 0
	}
}

// echo bounces a sound between the sides, a little duller each time.
type echo struct {
	left, right line
	dulled      frame
	volume      float32
	// remaining is how many more frames it lasts once the sound has ended.
	remaining int
}

func newEcho(e catalog.Echo) *echo {
	if e.Delay == 0 || e.Volume == 0 {
		return nil
	}
	frames := int(e.Delay * SampleRate)
	tail := frames * int(math.Ceil(math.Log(10*inaudible)/math.Log(e.Volume)))
	return &echo{
		left: line{samples: make([]float32, frames)}, right: line{samples: make([]float32, frames)},
		volume: float32(e.Volume), remaining: tail,
	}
}

// apply takes whether the sound goes on, and reports whether the echo does.
func (e *echo) apply(b *block, more bool) bool {
	for i, f := range b {
		e.dulled.left += (e.left.oldest() - e.dulled.left) * 0.5
		e.dulled.right += (e.right.oldest() - e.dulled.right) * 0.5
		e.left.push(((f.left+f.right)/2+e.dulled.right)*e.volume + trickle)
		e.right.push(e.dulled.left*e.volume + trickle)
		b[i] = frame{f.left + e.dulled.left, f.right + e.dulled.right}
	}
	if !more {
		e.remaining -= blockFrames
	}
	return e.remaining > 0
}

// hall is the reverberation that all sounds share: delays that feed each other through a Householder reflection.
type hall struct {
	lines        [len(hallDelays)]line
	dulled, keep [len(hallDelays)]float32
	// ringing is how many blocks it has yet to run.
	ringing int
}

// hallDelays are primes, so that their echoes do not pile up.
var hallDelays = [...]int{1031, 1327, 1657, 1949, 2311, 2719, 3121, 3571}

// hallSeconds is how long the hall takes to fall by 60 dB.
const hallSeconds = 1.8

func (h *hall) add(send *[blockFrames]float32, out *block) {
	if *send != [blockFrames]float32{} {
		h.ringing = int(hallSeconds*SampleRate) * 4 / 3 / blockFrames
	}
	if h.ringing == 0 {
		return
	}
	h.ringing--
	if h.keep[0] == 0 {
		for i, frames := range hallDelays {
			h.lines[i].samples = make([]float32, frames)
			h.keep[i] = float32(math.Pow(0.001, float64(frames)/(hallSeconds*SampleRate)))
		}
	}
	// Every delay is longer than a block, so each can be read for a whole block before any is written.
	var heard [len(hallDelays)][blockFrames]float32
	var sum [blockFrames]float32
	for k := range h.lines {
		l, dulled, keep := &h.lines[k], h.dulled[k], h.keep[k]
		copy(heard[k][copy(heard[k][:], l.samples[l.at:]):], l.samples)
		for i, sample := range &heard[k] {
			dulled = 0.4*dulled + 0.6*keep*sample
			heard[k][i] = dulled
			sum[i] += dulled
		}
		h.dulled[k] = dulled
	}
	for i := range out {
		out[i].left += (heard[0][i] - heard[2][i] + heard[5][i] - heard[7][i]) * 0.35
		out[i].right += (heard[1][i] - heard[3][i] + heard[4][i] - heard[6][i]) * 0.35
		sum[i] = send[i] - sum[i]*(2.0/float32(len(hallDelays))) + trickle
	}
	for k := range h.lines {
		l := &h.lines[k]
		for i := range sum {
			heard[k][i] += sum[i]
		}
		copy(l.samples, heard[k][copy(l.samples[l.at:], heard[k][:]):])
		l.at = (l.at + blockFrames) % len(l.samples)
	}
}

// ceiling is the highest sample that leaves the mixer.
const ceiling = 0.9

// limiter holds back a block, so that it can turn down smoothly before a peak where clipping would crackle.
type limiter struct {
	held     block
	heldPeak float32
	// cut is the part of the volume that it is taking away.
	cut float32
}

func (l *limiter) apply(b *block) {
	const recovery = float32(1 - blockSeconds/0.15)
	var peak float32
	for _, f := range b {
		if size := max(f.left, -f.left, f.right, -f.right); size > peak {
			peak = size
		}
	}
	cut := max(l.cut*recovery-1e-6, 1-ceiling/max(peak, l.heldPeak, ceiling))
	gain, step := 1-l.cut, (l.cut-cut)/blockFrames
	for i, f := range &l.held {
		gain += step
		l.held[i], b[i] = b[i], frame{f.left * gain, f.right * gain}
	}
	l.heldPeak, l.cut = peak, cut
}

package sound

import (
	"bytes"
	"errors"
	"io"

	"github.com/jfreymuth/oggvorbis"
)

type ogg struct {
	*oggvorbis.Reader
	samples [2 * chunkFrames]float32
}

var errDamaged = errors.New("it is damaged")

func guard(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

func openOgg(content []byte) (_ decoder, err error) {
	defer guard(&err)
	r, err := oggvorbis.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, errDamaged
	}
	return &ogg{Reader: r}, checkFormat(r.Channels(), r.SampleRate(), r.Length())
}

func (o *ogg) rate() int { return o.SampleRate() }

func (o *ogg) rewind() (err error) {
	defer guard(&err)
	return o.SetPosition(0)
}

func (o *ogg) read(frames []frame) (n int, err error) {
	defer guard(&err)
	channels := o.Channels()
	n, err = o.Read(o.samples[:len(frames)*channels])
	for i := range n / channels {
		frames[i] = frame{sample(float64(o.samples[i*channels])), sample(float64(o.samples[(i+1)*channels-1]))}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = errDamaged
	}
	return n / channels, err
}

package sound

import (
	"bytes"
	"errors"
	"io"

	"github.com/jfreymuth/oggvorbis"
)

var errDamaged = errors.New("it is damaged")

// ogg decodes Vorbis as it goes.
type ogg struct {
	reader  *oggvorbis.Reader
	samples [2 * chunkFrames]float32
	// given counts frames, since the length that a file states need not be true.
	given int64
}

// guard is deferred round the library, which panics at some damage.
func guard(err *error) {
	if recover() != nil {
		*err = errDamaged
	}
}

func openOgg(content []byte) (_ decoder, err error) {
	defer guard(&err)
	if err := vetOgg(content); err != nil {
		return nil, err
	}
	reader, err := oggvorbis.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, errDamaged
	}
	return &ogg{reader: reader}, checkFormat(reader.Channels(), reader.SampleRate(), reader.Length())
}

func (o *ogg) rate() int { return o.reader.SampleRate() }

func (o *ogg) rewind() (err error) {
	defer guard(&err)
	if o.given = 0; o.reader.SetPosition(0) != nil {
		return errDamaged
	}
	return nil
}

func (o *ogg) read(frames []frame) (n int, err error) {
	defer guard(&err)
	channels := o.reader.Channels()
	n, err = o.reader.Read(o.samples[:len(frames)*channels])
	n /= channels
	for i := range n {
		frames[i] = frame{sample(float64(o.samples[i*channels])), sample(float64(o.samples[(i+1)*channels-1]))}
	}
	if o.given += int64(n); err != nil && !errors.Is(err, io.EOF) {
		return n, errDamaged
	}
	if fault := checkFormat(channels, o.rate(), o.given); fault != nil {
		return n, fault
	}
	return n, err
}

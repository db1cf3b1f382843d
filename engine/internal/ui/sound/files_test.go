package sound_test

import (
	"bytes"
	"encoding/binary"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/ui/sound"
)

var little = binary.LittleEndian

func fixture(t require.TestingT, name string) []byte {
	content, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return content
}

func chunk(name string, content ...[]byte) []byte {
	joined := slices.Concat(content...)
	return slices.Concat(little.AppendUint32([]byte(name), uint32(len(joined))), joined, make([]byte, len(joined)%2))
}

type format struct{ encoding, channels, rate, bits int }

// wav has chunks of odd lengths on both sides of its samples, as editors leave them.
func (f format) wav(samples []byte) []byte {
	header, _ := binary.Append(nil, little, struct {
		Encoding, Channels uint16
		Rate, Bytes        uint32
		Align, Bits        uint16
	}{uint16(f.encoding), uint16(f.channels), uint32(f.rate), 0, uint16(f.channels * f.bits / 8), uint16(f.bits)})
	return chunk("RIFF", []byte("WAVE"), chunk("JUNK", []byte("odd")), chunk("fmt ", header), chunk("data", samples), chunk("LIST", []byte("tags!")))
}

// cosine is at half of full scale, and so would click at both ends.
func (f format) cosine(hertz, seconds float64) (samples []byte) {
	for i := range int(seconds*float64(f.rate)) * f.channels {
		value := 0.5 * math.Cos(2*math.Pi*hertz*float64(i/f.channels)/float64(f.rate))
		switch {
		case f.bits == 64:
			samples = little.AppendUint64(samples, math.Float64bits(value))
		case f.encoding == 3:
			samples = little.AppendUint32(samples, math.Float32bits(float32(value)))
		case f.bits == 8:
			samples = append(samples, byte(128.5+value*128))
		default:
			samples = append(samples, little.AppendUint32(nil, uint32(int32(value*(1<<31))))[4-f.bits/8:]...)
		}
	}
	return samples
}

func playFile(content []byte, voice sound.Voice) *sound.Mixer {
	s, assets := recorded(content)
	return play(s, assets, voice)
}

var plain = format{1, 1, 44100, 16}

func TestEveryKindOfWAVSoundsTheSame(t *testing.T) {
	for _, f := range []format{plain, {1, 1, 8000, 8}, {1, 2, 11025, 16}, {1, 2, 48000, 24}, {1, 1, 96000, 32}, {3, 2, 22050, 32}, {3, 1, 384000, 64}} {
		m := playFile(f.wav(f.cosine(440, 0.5)), sound.Voice{})
		left, right := listen(m, 0.6)
		assert.InDelta(t, 0.5, left.between(0.05, 0.49).height(440), 0.003, f)
		assert.Equal(t, left, right)
		assert.Less(t, left.jump(), 0.05, f)
		assert.Zero(t, left.between(0.505, 0.6).peak(), f)
		assert.True(t, m.Silent())
		assert.Empty(t, m.Problems())
	}
}

func TestFilesFromSox(t *testing.T) {
	for _, name := range []string{"tones.ogg", "tones24.wav"} {
		left, right := listen(playFile(fixture(t, name), sound.Voice{Pitch: 0.5}), 0.2)
		assert.InDelta(t, 0.5, left.height(220), 0.03, name)
		assert.InDelta(t, 0.5, right.height(330), 0.03, name)
		assert.Less(t, left.height(330), 0.01, name)
	}
}

func TestAWAVWrittenToAPipePlaysToItsEnd(t *testing.T) {
	for _, size := range []uint32{0, 0x7ffff000, math.MaxUint32} {
		header := plain.wav(nil)
		header = little.AppendUint32(header[:bytes.Index(header, []byte("data"))+4], size)
		little.PutUint32(header[4:], size)
		assert.InDelta(t, 0.5, hear(playFile(append(header, plain.cosine(440, 0.2)...), sound.Voice{}), 0.2).height(440), 0.01)
	}
}

func TestResamplingAddsNoTones(t *testing.T) {
	low, high := format{1, 1, 8000, 16}, format{1, 1, 96000, 16}
	assert.Less(t, hear(playFile(low.wav(low.cosine(2000, 0.3)), sound.Voice{}), 0.3).height(6000), 0.001)
	assert.Less(t, hear(playFile(high.wav(high.cosine(40000, 0.3)), sound.Voice{}), 0.3).height(4100), 0.001)
}

func TestRecordedMusicLoopsWithoutASeam(t *testing.T) {
	f := format{1, 1, 48000, 16}
	for _, content := range [][]byte{f.wav(f.cosine(440, 0.25)), fixture(t, "tones.ogg")} {
		m := sound.NewMixer()
		m.SetMusic(recorded(content))
		heard := hear(m, 4.5).between(1.6, 4.5)
		assert.InDelta(t, 0.5, heard.height(440), 0.02)
		assert.Less(t, heard.jump(), 0.06)
	}
}

func TestRecordedMusicKeepsInStep(t *testing.T) {
	content, m := plain.wav(append(plain.cosine(440, 1), plain.cosine(880, 1)...)), sound.NewMixer()
	for _, volume := range []float64{1, 0.5} {
		s, assets := recorded(content)
		s.Volume, s.InStep = volume, true
		m.SetMusic(s, assets)
		hear(m, 3)
	}
	assert.InDelta(t, 440, hear(m, 0.9).between(0.1, 0.9).frequency(), 0.1)
}

// resealed has the checksums of its pages put right, so that damage reaches the decoder.
func resealed(ogg []byte) []byte {
	ogg = slices.Clone(ogg)
	for page := ogg; len(page) > 27 && len(page) >= 27+int(page[26]) && bytes.HasPrefix(page, []byte("OggS")); {
		size := 27 + int(page[26])
		for _, segment := range page[27:size] {
			size += int(segment)
		}
		size = min(size, len(page))
		var sum uint32
		clear(page[22:26])
		for _, b := range page[:size] {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*0x04c11db7
			}
		}
		little.PutUint32(page[22:], sum)
		page = page[size:]
	}
	return ogg
}

// withSkeleton puts a second stream among a file's pages: one page first, and two after the file's own first.
func withSkeleton(ogg []byte) []byte {
	page := func(flags byte, packet string) []byte {
		header := [28]byte{'O', 'g', 'g', 'S', 5: flags, 14: 77, 26: 1, 27: byte(len(packet))}
		return append(header[:], packet...)
	}
	second := 1 + bytes.Index(ogg[1:], []byte("OggS"))
	return resealed(slices.Concat(page(2, "fishead\x00"), ogg[:second], page(0, "fisbone\x00"), page(4, ""), ogg[second:]))
}

func TestOtherStreamsInAnOggFileChangeNothing(t *testing.T) {
	ogg := fixture(t, "tones.ogg")
	want, _ := listen(playFile(ogg, sound.Voice{}), 0.2)
	got, _ := listen(playFile(withSkeleton(ogg), sound.Voice{}), 0.2)
	assert.InDelta(t, 0.5, got.height(440), 0.03)
	assert.Equal(t, want, got)
}

func TestABadFileIsOnePlacedProblem(t *testing.T) {
	ogg := fixture(t, "tones.ogg")
	require.Equal(t, ogg, resealed(ogg))
	altered := func(landmark string, offset int, with string) []byte {
		changed := slices.Clone(ogg)
		copy(changed[bytes.LastIndex(ogg, []byte(landmark))+offset:], with)
		return resealed(changed)
	}
	encoder := int(little.Uint32(ogg[bytes.Index(ogg, []byte("\x03vorbis"))+7:]))
	for _, c := range []struct {
		content []byte
		want    string
	}{
		{nil, "the mod has no such file"},
		{[]byte("ID3 and so on"), "it is neither WAV nor Ogg Vorbis"},
		{plain.wav(make([]byte, 100))[:90], "it is cut short"},
		{plain.wav(nil), "it has no samples"},
		{format{1, 6, 44100, 16}.wav(make([]byte, 12)), "it has 6 channels"},
		{format{1, 0, 44100, 16}.wav(make([]byte, 12)), "it has 0 channels"},
		{format{1, 1, 0, 16}.wav(make([]byte, 12)), "its sample rate is 0 Hz"},
		{format{1, 1, 44100, 0}.wav(make([]byte, 12)), "it has 0-bit samples"},
		{format{2, 1, 44100, 4}.wav(make([]byte, 12)), "it is a compressed WAV"},
		{format{1, 1, 1000, 8}.wav(make([]byte, 600_001)), "it is longer than 10 minutes"},
		{ogg[:500], "it is cut short"},
		{withSkeleton(ogg)[:500], "it is cut short"},
		{ogg[:len(ogg)-50], "it is cut short"},
		{slices.Concat(ogg[:len(ogg)-1], []byte{^ogg[len(ogg)-1]}), "it is damaged"},
		{altered("\x01vorbis", 0, "OpusHead"), "it is an Ogg file, but not Vorbis"},
		{altered("\x01vorbis", 28, "\x00"), "it is damaged"},
		{altered("\x03vorbis", 11+encoder, "\xff\xff\xff\xff"), "it is damaged"},
		{altered("\x05vorbis", 11, "\xff\xff\xff\xff\xff"), "it is damaged"},
		{altered("\x05vorbis", 11, "\x00\x00"), "it is damaged"},
		{altered("OggS", 6, "\xff\xff\xff\xff"), "it is longer than 10 minutes"},
	} {
		files := map[string][]byte{}
		if c.content != nil {
			files["a.ogg"] = c.content
		}
		s := load(t, "\ndefine.sound('m:s', { file = 'a.ogg' })\ndefine.sound('m:heir', { like = 'm:s' })", files)
		checked := sound.Check(s.Code().Catalog, s.Code().Asset)
		require.Len(t, checked, 1, c.want)
		require.ErrorContains(t, checked, `m/init.lua:2: sound "m:s": "a.ogg": `+c.want)

		m := sound.NewMixer()
		for range 2 {
			m.Play(s.Code().Catalog.Sounds["m:s"], s.Code().Asset, sound.Voice{})
			m.SetMusic(s.Code().Catalog.Sounds["m:s"], s.Code().Asset)
			hear(m, 1.1)
		}
		assert.Equal(t, []error{checked}, m.Problems())
		assert.Empty(t, m.Problems())
		assert.True(t, m.Silent(), c.want)
	}
}

func TestAFileReplacesLayersAndIsFetchedOnce(t *testing.T) {
	s := load(t, `define.sound("m:coins", { layers = { a = { frequency = 99 } } })
		patch.sound("m:coins", { file = "Sounds/Coins.OGG", vary = 0 })`, map[string][]byte{"sounds/coins.ogg": fixture(t, "tones.ogg")})
	assert.Empty(t, sound.Check(s.Code().Catalog, s.Code().Asset))
	m, fetched := sound.NewMixer(), 0
	for range 3 {
		m.Play(s.Code().Catalog.Sounds["m:coins"], func(a catalog.Asset) ([]byte, bool) {
			fetched++
			return s.Code().Asset(a)
		}, sound.Voice{})
		assert.Greater(t, hear(m, 1.2).height(440), 0.3)
	}
	assert.Equal(t, 1, fetched)
}

func FuzzFiles(f *testing.F) {
	f.Add(fixture(f, "tones.ogg"))
	f.Add(withSkeleton(fixture(f, "tones.ogg")))
	f.Add(fixture(f, "tones24.wav")[:200])
	f.Add(plain.wav(plain.cosine(440, 0.001)))
	f.Add(format{3, 1, 8000, 32}.wav([]byte("\xff\xff\xff\xff\x00\x00\x80\x7f")))
	f.Fuzz(func(t *testing.T, content []byte) {
		s, assets := recorded(resealed(content))
		s.Reverb = 1
		m := play(s, assets, sound.Voice{Pitch: 4})
		m.SetMusic(s, assets)
		require.LessOrEqual(t, hear(m, 0.03).peak(), 0.9001)
	})
}

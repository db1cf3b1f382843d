// Package save has the formats of what a player keeps: saves, replays, scores and profiles. It opens no file.
package save

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/fxamacker/cbor/v2"
)

// Version is that of all the formats. A file of a later one is refused.
const Version = 2

const (
	// MaxFile bounds a file, and maxBody its content once expanded. Content that does not compress still fits.
	MaxFile = maxBody + 1<<20
	maxBody = 64 << 20
	// maxWeight bounds the memory that a body takes once decoded.
	maxWeight = 128 << 20
)

// kind is the eight bytes that a file starts with.
type kind struct{ magic, name string }

var (
	saveKind    = kind{"WAYDSAVE", "save"}
	replayKind  = kind{"WAYDPLAY", "replay"}
	profileKind = kind{"WAYDPROF", "profile"}
)

// header follows the magic, and keeps this layout in every version.
type header struct {
	Version, Packed, Expanded uint32
	Checksum                  [sha256.Size]byte
}

// ErrNewer is wrapped by the error for a file from a later version, which must be left alone.
var ErrNewer = errors.New("a newer version of the program wrote it")

// Lua's strings are bytes, and need not be UTF-8.
var (
	encoding = must(cbor.EncOptions{ShortestFloat: cbor.ShortestFloat16, Time: cbor.TimeRFC3339, Sort: cbor.SortCanonical}.EncMode())
	decoding = must(cbor.DecOptions{
		UTF8: cbor.UTF8DecodeInvalid, MaxArrayElements: maxBody, MaxMapPairs: 64, MaxNestedLevels: 12,
		IndefLength: cbor.IndefLengthForbidden, TagsMd: cbor.TagsForbidden, FieldNameMatching: cbor.FieldNameMatchingCaseSensitive,
	}.DecMode())
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // it is only used where the arguments rule an error out
	}
	return value
}

// pack never writes what unpack would refuse.
func pack(k kind, value any) ([]byte, error) {
	body, err := encoding.Marshal(value)
	if err != nil {
		return nil, err
	}
	if len(body) > maxBody || weigh(body, value) > maxWeight {
		return nil, fmt.Errorf("the %s is too large: the limits are %d MB expanded and %d MB in memory", k.name, maxBody>>20, maxWeight>>20)
	}
	return seal(k, body)
}

func seal(k kind, body []byte) ([]byte, error) {
	var packed bytes.Buffer
	compressor := must(flate.NewWriter(&packed, flate.BestSpeed))
	if _, err := compressor.Write(body); err != nil {
		return nil, err
	}
	if err := compressor.Close(); err != nil {
		return nil, err
	}
	file := frame(k, header{Version: Version, Expanded: uint32(len(body))}, packed.Bytes())
	if len(file) > MaxFile {
		return nil, fmt.Errorf("the %s is too large: the limit is %d MB", k.name, MaxFile>>20)
	}
	return file, nil
}

func frame(k kind, h header, packed []byte) []byte {
	h.Packed = uint32(len(packed))
	h.Checksum = checksum(h, packed)
	return append(must(binary.Append([]byte(k.magic), binary.BigEndian, h)), packed...)
}

// checksum covers the header's numbers too, so that a flipped bit is not taken for a newer version.
func checksum(h header, packed []byte) [sha256.Size]byte {
	digest := sha256.New()
	digest.Write(must(binary.Append(nil, binary.BigEndian, [3]uint32{h.Version, h.Packed, h.Expanded})))
	digest.Write(packed)
	return [sha256.Size]byte(digest.Sum(nil))
}

// verify checks a file's frame, and returns its compressed body.
func verify(k kind, file []byte) (h header, packed []byte, err error) {
	magic := string(file[:min(len(file), len(k.magic))])
	switch {
	case len(file) == 0:
		return h, nil, errors.New("it is empty")
	case magic == k.magic[:len(magic)]:
	case magic == saveKind.magic:
		return h, nil, fmt.Errorf("it is a save, not a %s", k.name)
	case magic == replayKind.magic:
		return h, nil, fmt.Errorf("it is a replay, not a %s", k.name)
	default:
		return h, nil, fmt.Errorf("it is not a %s", k.name)
	}
	size, err := binary.Decode(file[len(magic):], binary.BigEndian, &h)
	if err != nil {
		return h, nil, errors.New("it is cut short")
	}
	packed = file[len(magic)+size:]
	switch whole := h.Checksum == checksum(h, packed); {
	case int64(len(packed)) < int64(h.Packed):
		return h, nil, fmt.Errorf("it is cut short: %d of %d bytes are there", len(packed), h.Packed)
	case !whole || h.Version == 0:
		return h, nil, errors.New("it is damaged: its checksum does not match")
	case h.Version > Version:
		return h, nil, fmt.Errorf("%w (format %d; this one reads up to %d)", ErrNewer, h.Version, Version)
	case h.Expanded > maxBody:
		return h, nil, fmt.Errorf("it expands to %d MB, and the limit is %d", h.Expanded>>20, maxBody>>20)
	}
	return h, packed, nil
}

func unpack(k kind, file []byte, value any) error {
	body, err := expand(k, file)
	if err != nil {
		return err
	}
	err = decoding.Wellformed(body)
	if err == nil {
		if weight := weigh(body, value); weight > maxWeight {
			return fmt.Errorf("it would take %d MB of memory, and the limit is %d", weight>>20, maxWeight>>20)
		}
		err = decoding.Unmarshal(body, value)
	}
	if err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

func expand(k kind, file []byte) ([]byte, error) {
	h, packed, err := verify(k, file)
	if err != nil {
		return nil, err
	}
	body, reader := make([]byte, h.Expanded), flate.NewReader(bytes.NewReader(packed))
	_, short := io.ReadFull(reader, body)
	if _, end := io.CopyN(io.Discard, reader, 1); short != nil || !errors.Is(end, io.EOF) {
		return nil, errors.New("it is damaged: it does not expand to the size that it states")
	}
	return body, nil
}

// IsSave reports whether a file begins as a save does.
func IsSave(file []byte) bool { return bytes.HasPrefix(file, []byte(saveKind.magic)) }

// IsReplay reports whether a file begins as a replay does.
func IsReplay(file []byte) bool { return bytes.HasPrefix(file, []byte(replayKind.magic)) }

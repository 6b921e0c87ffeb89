package rating

import (
	"embed"
	"encoding/binary"
	"fmt"
	"math"
	"sync"
	"unsafe"

	"xparlor/solver/tiles/internal/grid"
)

// A Judge names the network for one kind of search.
type Judge uint8

// The judges.
const (
	FiveColors Judge = iota // serves six too
	FewColors
	ManyColors
	Clearing // cares nothing for points
	FourColors
	judges
)

// ForScore returns the judge of scores on boards with so many colours.
func ForScore(colors int) Judge {
	switch {
	case colors < 4:
		return FewColors
	case colors == 4:
		return FourColors
	case colors > 6:
		return ManyColors
	}
	return FiveColors
}

func (j Judge) String() string { return [judges]string{"five", "few", "many", "clearing", "four"}[j] }

// File returns the name of the file of j's weights.
func (j Judge) File() string { return j.String() + ".bin" }

// Hoard returns the worth of zapping n tiles of a role at once, if j expects to save
// them up. The network has only to tell how far a board departs from that.
func (j Judge) Hoard(r grid.Role, n int) int {
	if r <= j.Saves() {
		return Promise(n)
	}
	return 0
}

// Saves returns the last of the roles that j expects to save up, or NoTile.
func (j Judge) Saves() grid.Role {
	return [judges]grid.Role{FewColors: grid.Second, FourColors: grid.Prime, FiveColors: grid.Prime}[j]
}

//go:embed weights
var files embed.FS

// shipped holds the networks that have been asked for.
var shipped [judges]struct {
	once    sync.Once
	network *Network
}

// Network returns the weights that ship for j.
func (j Judge) Network() *Network {
	s := &shipped[j]
	s.once.Do(func() {
		data, err := files.ReadFile("weights/" + j.File())
		if err == nil {
			s.network, err = Decode(data)
		}
		if err != nil {
			panic(err)
		}
	})
	return s.network
}

// fileScale is the integer that stands for 1 above the tiles in a file, which is a
// list of little-endian int16s.
const fileScale = 1 << 12

// Numbers returns all of u's weights, in place.
func (u *Upper) Numbers() []float32 {
	return unsafe.Slice(&u.Outline[0][0], unsafe.Sizeof(*u)/unsafe.Sizeof(u.Outline[0][0]))
}

func (w *Network) tileNumbers() []int16 { return unsafe.Slice(&w.Tile[0][0], TilePatterns*Width) }

// Encode returns w as a file.
func (w *Network) Encode() (data []byte) {
	for _, n := range w.tileNumbers() {
		data = binary.LittleEndian.AppendUint16(data, uint16(n))
	}
	for _, x := range w.Numbers() {
		n := min(max(math.Round(float64(x)*fileScale), math.MinInt16), math.MaxInt16)
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(n)))
	}
	return data
}

// Decode undoes Encode.
func Decode(data []byte) (*Network, error) {
	w := new(Network)
	tiles, upper := w.tileNumbers(), w.Numbers()
	if want := 2 * (len(tiles) + len(upper)); len(data) != want {
		return nil, fmt.Errorf("the weights have %d bytes, not %d", len(data), want)
	}
	for i := range tiles {
		tiles[i] = int16(binary.LittleEndian.Uint16(data[2*i:]))
	}
	for i := range upper {
		upper[i] = float32(int16(binary.LittleEndian.Uint16(data[2*(len(tiles)+i):]))) / fileScale
	}
	return w, nil
}

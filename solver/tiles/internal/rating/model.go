package rating

import (
	"embed"
	"encoding/binary"
	"fmt"
	"sync"
	"unsafe"

	"xparlor/solver/tiles/internal/grid"
)

// A Model names the network for one kind of search.
type Model uint8

// The models.
const (
	FiveColors Model = iota // serves six too
	FewColors
	ManyColors
	Clearing // cares nothing for points
	FourColors
	models
)

// ForScore returns the model of scores on boards with so many colours.
func ForScore(colors int) Model {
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

func (m Model) String() string { return [models]string{"five", "few", "many", "clearing", "four"}[m] }

// File returns the name of the file of m's weights.
func (m Model) File() string { return m.String() + ".bin" }

// Saves returns the last of the roles that m expects to save up, or NoTile.
func (m Model) Saves() grid.Role {
	return [models]grid.Role{FewColors: grid.Second, FourColors: grid.Prime, FiveColors: grid.Prime}[m]
}

//go:embed weights
var files embed.FS

// shipped holds the networks that have been asked for.
var shipped [models]struct {
	once    sync.Once
	network *Network
}

// Network returns the weights that ship for m.
func (m Model) Network() *Network {
	s := &shipped[m]
	s.once.Do(func() {
		data, err := files.ReadFile("weights/" + m.File())
		if err == nil {
			s.network, err = Decode(data)
		}
		if err != nil {
			panic(err)
		}
	})
	return s.network
}

// Numbers returns all of the weights, in place and in the order of their file.
func (w *Weights[N]) Numbers() []N {
	return unsafe.Slice(&w.Tile[0][0], unsafe.Sizeof(*w)/unsafe.Sizeof(w.Tile[0][0]))
}

// Encode returns w as a file, which is a list of little-endian int16s.
func (w *Network) Encode() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, w.Numbers())
}

// Decode undoes Encode.
func Decode(data []byte) (*Network, error) {
	w := new(Network)
	if want := binary.Size(w.Numbers()); len(data) != want {
		return nil, fmt.Errorf("the weights have %d bytes, not %d", len(data), want)
	}
	_, err := binary.Decode(data, binary.LittleEndian, w.Numbers())
	w.Prepare()
	return w, err
}

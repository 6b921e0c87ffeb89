package fair

import (
	"embed"
	"encoding/binary"
	"errors"
	"sync"
)

// Network has a vector for each feature. The vectors of a position's inputs are
// summed, the sum is cut off at zero, and its product with the sum of the
// outputs' vectors is the answer.
type Network [Features]Vector

// One is 1.0 in a [Vector], and in an answer.
const One = 1 << oneBits

const oneBits = 10

// Role is the job of one of the player's networks.
type Role uint8

// The roles.
const (
	Rater  Role = iota // says how good an exit is, unless it is a deal
	Guide              // says where to search
	Dealer             // says how good a deal is
	Roles
)

// Networks is a network for each role.
type Networks [Roles]Network

// A Specialty names the networks for games with some number of suits.
type Specialty uint8

// The specialties.
const (
	OneSuit Specialty = iota
	TwoSuits
	FourSuits
	specialties
)

// SpecialtyOf returns the specialty for so many suits. Three count as two.
func SpecialtyOf(suits int) Specialty { return Specialty(suits / 2) }

func (s Specialty) String() string { return [specialties]string{"one", "two", "four"}[s] }

// File returns the name of the file of s's weights.
func (s Specialty) File() string { return s.String() + ".bin" }

//go:embed weights
var files embed.FS

// shipped holds the networks that have been asked for.
var shipped [specialties]struct {
	once     sync.Once
	networks *Networks
}

// Fitted returns the networks that package fit made for v's game. The caller must not change them.
func Fitted(v *View) *Networks {
	specialty := SpecialtyOf(v.suits)
	s := &shipped[specialty]
	s.once.Do(func() {
		data, err := files.ReadFile("weights/" + specialty.File())
		if err == nil {
			s.networks, err = Decode(data)
		}
		if err != nil {
			panic(err)
		}
	})
	return s.networks
}

// Decode undoes Bytes.
func Decode(data []byte) (*Networks, error) {
	m := new(Networks)
	for role := range m {
		for f := range Features {
			for i := range Width {
				w, size := binary.Varint(data)
				if size <= 0 {
					return nil, errors.New("there are too few weights")
				}
				m[role][f][i], data = int16(w), data[size:]
			}
		}
	}
	if len(data) > 0 {
		return nil, errors.New("there are too many weights")
	}
	return m, nil
}

// Bytes returns the networks as a file, which is a list of varints, as most weights fit in a byte.
func (m *Networks) Bytes() []byte {
	var b []byte
	for role := range m {
		for f := range Features {
			for _, w := range m[role][f] {
				b = binary.AppendVarint(b, int64(w))
			}
		}
	}
	return b
}

// total sets v to the sum of some features' vectors.
func (n *Network) total(v *Vector, features []Feature) {
	var room [64]*Vector
	terms := room[:0]
	for _, f := range features {
		terms = append(terms, &n[f])
	}
	sum(v, terms)
}

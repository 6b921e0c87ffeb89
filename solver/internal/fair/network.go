package fair

import (
	_ "embed"
	"encoding/binary"
	"sync"
)

// Network has a vector for each feature. The vectors of a position's inputs are
// summed, the sum is cut off at zero, and its product with the sum of the
// outputs' vectors is the answer.
type Network [Features]Vector

// One is 1.0 in a [Vector], and in an answer.
const One = 1 << oneBits

const oneBits = 10

// Role is the job of one of the player's two networks.
type Role uint8

// The roles.
const (
	Rater Role = iota // says how good an exit is
	Guide             // says where to search
	Roles
)

// Mind is a network for each role.
type Mind [Roles]Network

//go:embed weights.bin
var weights []byte

// Fitted returns the networks that package fit made. The caller must not change it.
var Fitted = sync.OnceValue(func() *Mind {
	m, rest := new(Mind), weights
	for role := range m {
		for f := range Features {
			for i := range Width {
				m[role][f][i], rest = int16(binary.LittleEndian.Uint16(rest)), rest[2:]
			}
		}
	}
	return m
})

// Bytes returns the networks in the form of weights.bin.
func (m *Mind) Bytes() []byte {
	var b []byte
	for role := range m {
		for f := range Features {
			for _, w := range m[role][f] {
				b = binary.LittleEndian.AppendUint16(b, uint16(w))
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

package fair

import (
	"math/rand/v2"
	"testing"
)

// The numbers are of any size, so that sums wrap round.
func TestAssemblyAgreesWithPlainGo(t *testing.T) {
	chance := rand.New(rand.NewPCG(1, 1))
	anyVector := func() *Vector {
		var v Vector
		for i := range v {
			v[i] = int16(chance.Uint32())
		}
		return &v
	}
	network := new(Network)
	for f := range network {
		network[f] = *anyVector()
	}
	var terms []*Vector
	var features []Feature
	for range 50 {
		got, want, output := anyVector(), anyVector(), anyVector()
		sum(got, terms)
		plainSum(want, terms)
		if *got != *want {
			t.Errorf("the sum of %d is %v, want %v", len(terms), got, want)
		}
		if got, want := respond(output, terms, network, features), plainRespond(output, terms, network, features); got != want {
			t.Errorf("the response to %d is %d, want %d", len(terms), got, want)
		}
		terms, features = append(terms, anyVector()), append(features, Feature(chance.IntN(Features)))
	}
}

package fair

import "golang.org/x/sys/cpu"

func sum(v *Vector, terms []*Vector) {
	if cpu.X86.HasAVX2 {
		sumAVX2(v, terms)
	} else {
		plainSum(v, terms)
	}
}

func respond(output *Vector, terms []*Vector, n *Network, features []Feature) int32 {
	if cpu.X86.HasAVX2 {
		return respondAVX2(output, terms, n, features)
	}
	return plainRespond(output, terms, n, features)
}

//go:noescape
func sumAVX2(v *Vector, terms []*Vector)

//go:noescape
func respondAVX2(output *Vector, terms []*Vector, n *Network, features []Feature) int32

//go:build !amd64

package fair

func sum(v *Vector, terms []*Vector) { plainSum(v, terms) }

func respond(output *Vector, terms []*Vector, n *Network, features []Feature) int32 {
	return plainRespond(output, terms, n, features)
}

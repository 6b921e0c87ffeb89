package fair

// Width is the size of the network's hidden layer. The assembly holds it in four registers.
const Width = 64

// Vector has a number for each hidden unit. Sums wrap round, alike in Go and in assembly.
type Vector [Width]int16

func plainSum(v *Vector, terms []*Vector) {
	// Eight at a time stay in registers.
	for i := 0; i <= Width-8; i += 8 {
		var a, b, c, d, e, f, g, h int16
		for _, term := range terms {
			t := (*[8]int16)(term[i:])
			a, b, c, d, e, f, g, h = a+t[0], b+t[1], c+t[2], d+t[3], e+t[4], f+t[5], g+t[6], h+t[7]
		}
		*(*[8]int16)(v[i:]) = [8]int16{a, b, c, d, e, f, g, h}
	}
}

// plainRespond returns the product of output and what is above zero in the sum of some
// terms and of some features' vectors.
func plainRespond(output *Vector, terms []*Vector, n *Network, features []Feature) (product int32) {
	var room [128]*Vector
	terms = append(room[:0], terms...)
	for _, f := range features {
		terms = append(terms, &n[f])
	}
	var hidden Vector
	plainSum(&hidden, terms)
	for i, h := range &hidden {
		product += max(int32(h), 0) * int32(output[i])
	}
	return product
}

package fair

import "sort"

// Logistic turns log-odds into a chance. It squares its way to the exponential,
// since math.Exp differs between machines.
func Logistic(x float32) float32 {
	e := 1 - float64(float64(min(max(x, -16), 16))/1024)
	for range 10 {
		e = float64(e * e)
	}
	return float32(1 / (1 + e))
}

// certain is a chance of 1, as an integer.
const certain = 1 << 20

// chance returns the chance of a win that a rating stands for.
func (s score) chance() int { return int(Logistic(float32(s)/One) * certain) }

// ratingOf is the inverse of chance, between log-odds of -8 and 8.
func ratingOf(chance int) score {
	const most = 8 * One
	return score(sort.Search(2*most, func(i int) bool { return score(i-most).chance() >= chance }) - most)
}

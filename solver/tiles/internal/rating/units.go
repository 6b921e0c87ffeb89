package rating

import "math"

// A Rating is a number of points, in 256ths.
type Rating int32

// Point is the rating of one point.
const Point = 256

// A Factor is a multiplier, in thousandths.
type Factor int32

// One is the factor that changes nothing. It has no type, so that 1.4 * One is a Factor.
const One = 1000

// Times returns n times f, rounded towards zero.
func Times[N ~int | ~int32 | ~int64](n N, f Factor) N { return N(int64(n) * int64(f) / One) }

// Sqrt returns the square root of f, rounded down. IEEE 754 makes it the same everywhere.
func (f Factor) Sqrt() Factor { return Factor(math.Sqrt(float64(f * One))) }

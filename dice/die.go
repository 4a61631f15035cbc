package dice

// Die is a fair die, given as its faces. A face may appear more than once.
type Die[F comparable] []F

// Roll returns a random face, or the zero F if the die has none.
func (d Die[F]) Roll(rng *RNG) F {
	if len(d) == 0 {
		var none F
		return none
	}
	return d[rng.IntN(len(d))]
}

// Odds returns the probability of rolling face.
func (d Die[F]) Odds(face F) float64 {
	count := 0
	for _, f := range d {
		if f == face {
			count++
		}
	}
	return float64(count) / float64(max(len(d), 1))
}

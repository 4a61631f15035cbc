package heistgames

// FeatureLayout names the parts of a vector of features. They are in order, and
// each starts where the one before it ends.
type FeatureLayout []FeaturePart

// FeaturePart is a run of features with one meaning.
type FeaturePart struct {
	Name  string    `json:"name"` // unique in its layout, such as "hand"
	Start int       `json:"start"`
	Size  int       `json:"size"`
	High  []float32 `json:"high"` // the greatest value of each feature; the least is 0
	Help  string    `json:"help"` // what it holds, in words that may change
}

// Bounds returns the least and the greatest value of each feature, in new slices.
func (l FeatureLayout) Bounds() (low, high []float32) {
	for _, part := range l {
		high = append(high, part.High...)
	}
	return make([]float32, len(high)), high
}

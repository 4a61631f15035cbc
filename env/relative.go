package env

import "github.com/heistgames/heistgames/internal/game/errs"

// numbering turns ids of one kind into another's, by seat. A nil one changes nothing.
type numbering [][]int32

func (n numbering) of(seat int, id int32) int32 {
	if n == nil {
		return id
	}
	return n[seat][id]
}

func (n numbering) renumber(seat int, ids []int32) {
	if n == nil {
		return
	}
	for i, id := range ids {
		ids[i] = n[seat][id]
	}
}

// chooseIDs learns how the learner's ids differ from the game's.
func (b *Batch) chooseIDs() error {
	if !b.opts.RelativeIDs {
		return nil
	}
	for seat := range b.players {
		toGame, err := b.first.RelativeIDs(seat)
		if err != nil {
			return errs.Config("relativeIDs", "%v", err)
		}
		toLearner := make([]int32, len(toGame))
		for relative, id := range toGame {
			toLearner[id] = int32(relative)
		}
		b.toGame, b.toLearner = append(b.toGame, toGame), append(b.toLearner, toLearner)
	}
	return nil
}

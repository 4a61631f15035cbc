package env_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"github.com/heistgames/heistgames"
	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/env"
)

var aimedAtASeat = regexp.MustCompile(`^(play skip|play bamboozled|play return-to-hq|play tag-along|send) (\d)(.*)`)

func TestRelativeIDsCountSeatsFromTheMover(t *testing.T) {
	for _, name := range gameNames {
		plain := open(name, four, env.Options{Size: 4, Record: true, MaxActions: 90})
		relative := open(name, four, env.Options{Size: 4, Record: true, MaxActions: 90, RelativeIDs: true})
		actions, rng, renumbered := plain.Actions(), dice.New(1), 0
		counted := func(id, mover int32) int32 {
			parts := aimedAtASeat.FindStringSubmatch(actions[id])
			if parts == nil || mover == 0 {
				return id
			}
			renumbered++
			seat := (must(strconv.Atoi(parts[2])) + 4 - int(mover)) % 4
			return int32(slices.Index(actions, fmt.Sprint(parts[1], " ", seat, parts[3])))
		}
		for range 200 {
			ids, relativeIDs := randomIDs(plain, &rng), make([]int32, 4)
			for game, mover := range plain.Movers() {
				want := legalIDs(plain, game)
				for i, id := range want {
					want[i] = counted(id, mover)
				}
				if slices.Sort(want); !slices.Equal(want, legalIDs(relative, game)) {
					t.Fatalf("%s: seat %d has the ids %v, want %v", name, mover, legalIDs(relative, game), want)
				}
				relativeIDs[game] = counted(ids[game], mover)
			}
			check(plain.Step(ids))
			check(relative.Step(relativeIDs))
		}
		saved := must(plain.Save())
		if string(saved) != string(must(relative.Save())) || renumbered == 0 {
			t.Errorf("%s: the batches played different games, or none of %d ids named a seat", name, renumbered)
		}
		masks := slices.Clone(relative.Masks())
		if check(relative.Restore(saved)); !slices.Equal(masks, relative.Masks()) {
			t.Errorf("%s: a restored batch has other masks", name)
		}
	}
}

func TestRelativeIDsAreRefusedWhereThereAreNone(t *testing.T) {
	_, err := env.New(nimWith(bot.Random[nimView]()), nil, env.Options{RelativeIDs: true})
	wantError(t, err, heistgames.ErrInvalidConfig, "no Relative method")
}

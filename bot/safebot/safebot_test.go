package safebot_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/bot/safebot"
	bts "github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/dice"
	"github.com/heistgames/heistgames/internal/testing/testseed"
)

func TestMain(m *testing.M) { testseed.Main(m) }

var players = map[string]bot.Bot[bts.View, bts.Action]{"New": safebot.New(), "Expert": safebot.Expert()}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func place(name string) bts.Place { return must(bts.ParsePlace(name)) }

// position gives two empty-handed agents on the default board, of whom seat 0
// has rolled that face. Rooms a, b, c and e hold the keys, and a the poison gas.
func position(face bts.Face, edit func(*bts.Snapshot)) bts.State {
	snap := must(bts.New(bts.Config{Players: 2}, 1)).Snapshot()
	snap.Phase, snap.Roll = bts.PhaseRolled, &bts.Dice{Agent: face, Patrol: 1}
	snap.Seats[0].Tools, snap.Seats[1].Tools = nil, nil
	secrets := []bts.Secret{
		bts.SecretKey, bts.SecretKey, bts.SecretKey, bts.SecretKey, bts.SecretPassage, bts.SecretPassage, bts.SecretStun, bts.SecretEmpty,
	}
	for i, room := range "abcefghi" {
		snap.Rooms[bts.Room(room)] = bts.Tiles{Trap: bts.PoisonGas + bts.Trap(i), Secret: secrets[i]}
	}
	edit(&snap)
	return must(bts.Restore(snap))
}

// flip turns up the traps of some rooms and, if open, their secrets too.
func flip(snap *bts.Snapshot, rooms string, open bool) {
	for _, room := range rooms {
		tiles := snap.Rooms[bts.Room(room)]
		tiles.Flipped, tiles.Disarmed, tiles.Revealed = true, open, open
		snap.Rooms[bts.Room(room)] = tiles
		if open && tiles.Secret == bts.SecretKey {
			snap.Seats[0].Keys++
		}
	}
}

func TestBothKnowTheGame(t *testing.T) {
	for _, test := range []struct {
		name string
		face bts.Face
		edit func(*bts.Snapshot)
		want []string
	}{
		{"opens a room whose tool it holds", bts.FaceUnlock, func(s *bts.Snapshot) {
			s.Seats[0].At, s.Seats[0].Tools = place("a"), []bts.Tool{bts.GasMask}
		}, []string{"flip", "disarm", "reveal"}},
		{"sends a waiting agent its tool", bts.FaceUnlock, func(s *bts.Snapshot) {
			flip(s, "a", false)
			s.Seats[0].Tools, s.Seats[1].At = []bts.Tool{bts.GasMask, bts.BugSpray, bts.Robot}, place("a")
		}, []string{"send 1 gas-mask"}},
		{"keeps the Robot from the Ring of Fire while it may be needed", bts.FaceUnlock, func(s *bts.Snapshot) {
			flip(s, "h", false)
			s.Seats[0].At, s.Seats[0].Tools = place("h"), []bts.Tool{bts.Robot}
		}, []string{"end"}},
		{"frees a prisoner", bts.Number(1), func(s *bts.Snapshot) {
			s.Seats[0].At, s.Seats[1].At = place("s12"), place("j")
		}, []string{"enter r"}},
		{"picks the lock", bts.Number(1), func(s *bts.Snapshot) {
			s.Phase, s.Seats[0].At, s.Seats[0].Tools = bts.PhaseJail, place("j"), []bts.Tool{bts.LockPick}
		}, []string{"use lock-pick"}},
		{"goes home with the last key", bts.Number(3), func(s *bts.Snapshot) {
			flip(s, "abce", true)
			s.Seats[0].At = place("p12")
		}, []string{"enter s"}},
		// One step from his Awake space, the Guard sees all of column g.
		{"saves the team from the Guard", bts.Number(1), func(s *bts.Snapshot) {
			s.Phase, s.Guard.Awake = bts.PhasePatrol, true
			s.Seats[0].At, s.Seats[1].At, s.Seats[0].Tools = place("g10"), place("g9"), []bts.Tool{bts.Telephone}
		}, []string{"use telephone"}},
		{"keeps a card that nobody needs", bts.Number(1), func(s *bts.Snapshot) {
			s.Phase, s.Guard.Awake, s.Seats[0].Tools = bts.PhasePatrol, true, []bts.Tool{bts.Telephone}
		}, []string{"patrol"}},
	} {
		for name, b := range players {
			s := position(test.face, test.edit)
			for _, want := range test.want {
				a := must(b(t.Context(), s.View(0), s.Legal(), nil))
				if a.String() != want {
					t.Errorf("%s %s: played %v, want %s", name, test.name, a, want)
					break
				}
				s = must(s.Next(a))
			}
		}
	}
}

func TestTeamsWin(t *testing.T) {
	for _, test := range []struct {
		name  string
		seeds int
		want  float64
	}{{"New", 200, 0.8}, {"Expert", 60, 0.9}} {
		result := must(bot.Tournament(t.Context(), bts.New, bts.Config{Players: 4}, bot.TournamentOptions{Seeds: test.seeds}, players[test.name]))
		if rate, _, _ := result.Rate(0); rate < test.want {
			t.Errorf("%s won %.1f%%, want %.0f%%", test.name, 100*rate, 100*test.want)
		}
	}
}

// bareLayout has no passage or release room, and a Dog that smells most of it.
func bareLayout() *bts.Layout {
	layout := &bts.Layout{
		Map:   []string{"AaBbCcDd#", "........s", "#.##.#J.S", "........S", "EeFfGgHh#", "KK#####YY"},
		Rooms: map[bts.Place]bts.RoomLayout{}, OutOfJail: place("h3"),
		Guard: []bts.Place{place("b2"), place("e2"), place("e4"), place("b4")}, Dog: []bts.Place{place("h4"), place("f4")},
	}
	for kind, letters := range map[bts.RoomKind]string{
		bts.RoomSecret: "abcdefgh", bts.RoomStart: "s", bts.RoomJail: "j", bts.RoomKennel: "k", bts.RoomDesk: "y",
	} {
		for _, letter := range letters {
			layout.Rooms[bts.Room(letter)] = bts.RoomLayout{Kind: kind}
		}
	}
	return layout
}

// anyPosition draws a game in progress, of any config, as random players leave it.
func anyPosition(t *rapid.T) bts.State {
	flag := func(name string) bool { return rapid.Bool().Draw(t, name) }
	cfg := bts.Config{
		Players: rapid.IntRange(2, 4).Draw(t, "players"), RealTime: true,
		ManualDice: flag("manualDice"), Sweep: flag("sweep"), StopShort: flag("stopShort"),
	}
	if flag("bare board") {
		cfg.Board = bareLayout()
	}
	if flag("odd dice") {
		cfg.AgentDie = append(rapid.SliceOfN(rapid.SampledFrom([]bts.Face{bts.Number(20), bts.FaceGuard, bts.FaceDog}), 0, 3).Draw(t, "faces"),
			bts.FaceUnlock, bts.Number(rapid.IntRange(1, 20).Draw(t, "number")))
		cfg.PatrolDie = rapid.SliceOfN(rapid.IntRange(1, 20), 1, 3).Draw(t, "pips")
	}
	s, rng := must(bts.New(cfg, rapid.Uint64().Draw(t, "seed"))), dice.New(1)
	s, _ = s.Playout(&rng, rapid.IntRange(0, 3000).Draw(t, "actions"))
	return s
}

func TestPlayIsLegalSafeAndRepeats(t *testing.T) {
	moves := 0
	rapid.Check(t, func(rt *rapid.T) {
		start := anyPosition(rt)
		for name, b := range players {
			for s, n := start, 0; n < 8 && !s.Over(); n++ {
				view, legal, rng := s.View(s.ToMove()), s.Legal(), dice.New(0)
				a, err := b(t.Context(), view, legal, &rng)
				if err != nil || !slices.Contains(legal, a) || !slices.Equal(legal, s.Legal()) {
					rt.Fatalf("%s returned %v, %v of %v", name, a, err, legal)
				}
				if again := must(b(t.Context(), view, legal, nil)); again != a {
					rt.Fatalf("%s chose %v, and then %v with a nil rng", name, a, again)
				}
				if walk, err := s.Walk(a); err == nil {
					moves++
					if !walk.Safe {
						rt.Fatalf("%s walks into range with %v:\n%v", name, a, s)
					}
				}
				s = must(s.Next(a))
			}
		}
	})
	if moves < 20 {
		t.Errorf("only %d moves were made", moves)
	}
}

func TestManualDiceAreNotLoaded(t *testing.T) {
	const rolls = 900
	cfg := bts.Config{Players: 2, ManualDice: true, AgentDie: []bts.Face{bts.Number(7), bts.FaceUnlock, bts.FaceUnlock}}
	s, rng, sevens := must(bts.New(cfg, 1)), dice.New(1), 0
	for range rolls {
		if thrown, _ := must(players["New"](t.Context(), s.View(0), s.Legal(), &rng)).Dice(); thrown.Agent == bts.Number(7) {
			sevens++
		}
	}
	if sevens < 250 || sevens > 350 { // 3.5 deviations either side of a third
		t.Errorf("named the seven %d times in %d", sevens, rolls)
	}
}

func TestBadInput(t *testing.T) {
	s := position(bts.Number(4), func(*bts.Snapshot) {})
	for name, b := range players {
		if _, err := b(t.Context(), s.View(0), nil, nil); !errors.Is(err, bot.ErrNoActions) {
			t.Errorf("%s: an empty list gave %v", name, err)
		}
		if _, err := b(t.Context(), bts.View{}, s.Legal(), nil); !errors.Is(err, bts.ErrInvalidState) {
			t.Errorf("%s: the zero view gave %v", name, err)
		}
		odd := []bts.Action{{}, bts.Move(place("bl64")), bts.Use(99), bts.Send(7)}
		if a, err := b(t.Context(), s.View(0), odd, nil); !errors.Is(err, bts.ErrIllegalAction) {
			t.Errorf("%s: a list of illegal actions gave %v, %v", name, a, err)
		}
	}
}

func TestExpertOutOfTimePlaysAsNew(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for number := 1; number <= 7; number++ {
		s := position(bts.Number(number), func(*bts.Snapshot) {})
		want := must(players["New"](t.Context(), s.View(0), s.Legal(), nil))
		if got, err := players["Expert"](ctx, s.View(0), s.Legal(), nil); got != want || err != nil {
			t.Errorf("with a %d it played %v, %v; want %v", number, got, err, want)
		}
	}
}

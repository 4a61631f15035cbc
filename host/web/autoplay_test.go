package web

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/heistgames/heistgames/timebreaker"
)

// openWithHands opens Time Breaker at seat 0's turn, with those hands.
func (s site) openWithHands(hands [][]timebreaker.Card, sit ...string) tokens {
	s.Helper()
	state, err := timebreaker.New(timebreaker.Config{Players: len(sit)}, 1)
	if err != nil {
		s.Fatal(err)
	}
	snap := state.Snapshot()
	for _, seat := range snap.Seats {
		snap.Draw = append(snap.Draw, seat.Hand...)
	}
	for seat, hand := range hands {
		snap.Seats[seat].Hand = hand
		for _, card := range hand {
			i := slices.Index(snap.Draw, card)
			snap.Draw = slices.Delete(snap.Draw, i, i+1)
		}
	}
	if state, err = timebreaker.Restore(snap); err != nil {
		s.Fatal(err)
	}
	return s.playOn(state, sit...)
}

func TestWindowTakesTheSameTimeWithAStopTimeOrWithout(t *testing.T) {
	for sits, want := range map[string]time.Duration{sitsAway: testWait, sitsBot: testStep / 2} {
		for _, held := range []timebreaker.Card{timebreaker.StopTime, timebreaker.MoveV} {
			withSite(t, func(s site) {
				made := s.openWithHands([][]timebreaker.Card{{timebreaker.MoveH}, {held}}, sitsHere, sits)
				w := s.watch(made.Watch)
				s.post(http.StatusOK, made.Here, "play", w.answer("play move-h left"))
				if sits == sitsAway {
					s.post(http.StatusConflict, made.Away[1], "play", w.answer("pass"))
				}
				time.Sleep(testWait)
				w.latest()
				if got := w.frames[2].at.Sub(w.frames[1].at); got != want {
					s.Errorf("%s holding %v answered in %v, want %v", sits, held, got, want)
				}
			})
		}
	}
}

func TestStopTimeIsPlayedAtOnce(t *testing.T) {
	withSite(t, func(s site) {
		made := s.openWithHands([][]timebreaker.Card{{timebreaker.MoveH}, {timebreaker.StopTime}}, sitsHere, sitsAway)
		w := s.watch(made.Watch)
		s.post(http.StatusOK, made.Here, "play", w.answer("play move-h left"))
		time.Sleep(testWait - time.Millisecond)
		s.post(http.StatusOK, made.Away[1], "play", w.answer("stop"))
		if kind := w.latest().Events[0]["kind"]; kind != "stopped" {
			s.Errorf("the first event is %v, want stopped", kind)
		}
	})
}

func TestLoneLeapIsForcedOnlyIfItHidesNothing(t *testing.T) {
	for _, test := range []struct {
		rest   []timebreaker.Card
		forced bool
	}{
		{[]timebreaker.Card{timebreaker.MoveH}, true},
		{[]timebreaker.Card{timebreaker.StopTime}, true},
		{[]timebreaker.Card{timebreaker.MoveH, timebreaker.StopTime}, false},
	} {
		withSite(t, func(s site) {
			token := s.openWithHands([][]timebreaker.Card{append(test.rest, timebreaker.QuantumLeap), {}}, sitsHere, sitsAway).Here
			w := s.watch(token)
			s.post(http.StatusOK, token, "play", w.answer("play quantum-leap"))
			asked := w.latest()
			time.Sleep(time.Minute)
			if played := w.latest().Index > asked.Index; len(asked.Legal) != 1 || asked.Forced != test.forced || played != test.forced {
				s.Errorf("with %v: legal %v, forced %v, played %v; want %v", test.rest, asked.Legal, asked.Forced, played, test.forced)
			}
		})
	}
}

func TestForcedStepsAndBotsKeepThePace(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", `"tools":{"+2":30},"codes":[1,1,3,3,5,5,7,7,9,9]`, sitsHere, sitsBot).Here
		w := s.watch(token)
		s.post(http.StatusOK, token, "play", w.answer("choose 0"))
		time.Sleep(time.Minute)
		for range 4 {
			s.post(http.StatusOK, token, "play", w.answer("play +2"))
		}
		time.Sleep(testStep)
		w.latest()
		for index, want := range map[int]time.Duration{
			2: testStep, // the bot chooses
			3: testWait, // the only way to open the turn
			8: testStep, // the end of a turn with no cards left
		} {
			if got := w.frames[index].at.Sub(w.frames[index-1].at); got != want {
				s.Errorf("entry %d took %v, want %v", index, got, want)
			}
		}
	})
}

func TestRealClockRunsFromTheFirstMoveWhileWatched(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("breakthesafe", `"realTime":true,"minutes":1`, sitsHere, sitsAway).Here
		w := s.watch(token)
		after := func(d time.Duration, want int) {
			s.Helper()
			time.Sleep(d)
			if got := w.latest().View.RemainingMs; got != want {
				s.Errorf("%d ms left, want %d", got, want)
			}
		}
		after(time.Minute, 60_000)
		s.post(http.StatusOK, token, "play", w.answer("roll"))
		after(10*time.Second, 50_000)
		w.leave()
		time.Sleep(time.Minute + time.Millisecond)
		w = s.watch(token)
		after(0, 50_000)
		after(time.Minute, 0)
		if w.latest().View.ToMove != -1 {
			s.Error("the game goes on with no time left")
		}
	})
}

func TestTheRouteTakesTheOptionsOfATurn(t *testing.T) {
	withSite(t, func(s site) {
		token := decode[tokens](s, s.expect(http.StatusOK, http.MethodPost, "/api/tables", `{
			"game": "heist", "config": {"tools": {"+2": 30}, "maxTurns": 1}, "players": [{"sits": "here"}, {"sits": "bot"}],
			"waitForMover": true, "turnTimerMs": 30000, "passFirstTurn": true}`)).Here
		w := s.watch(token)
		s.post(http.StatusOK, token, "play", w.answer("choose 0"))
		w.finish()
		if got := w.frames[3].at.Sub(w.frames[2].at); got != 30*time.Second {
			s.Errorf("the turn was opened after %v, want the timer's 30 s", got)
		}
		s.post(http.StatusOK, token, "rematch", w.answer(""))
		if first := w.latest().View.ToMove; first != 1 {
			s.Errorf("seat %d starts the rematch, want seat 1", first)
		}
	})
}

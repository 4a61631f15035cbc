package web

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func (s site) hint(token string) string {
	s.Helper()
	return decode[struct{ Action string }](s, s.get(http.StatusOK, token, "/hint")).Action
}

// Two people play each game to its end, and no stream carries what is not its own.
func TestStreamsKeepSecrets(t *testing.T) {
	for game, options := range map[string]string{
		"heist": `"maxTurns":12`, "timebreaker": `"maxTurns":12`, "breakthesafe": `"minutes":2`,
	} {
		t.Run(game, func(t *testing.T) {
			withSite(t, func(s site) {
				made := s.open(game, options, sitsHere, sitsAway, sitsBot)
				links := map[int]string{0: made.Here, 1: made.Away[1], -1: made.Watch}
				watchers := map[int]*watcher{}
				for seat, token := range links {
					watchers[seat] = s.watch(token)
				}
				for seat := 0; seat >= 0; seat = watchers[-1].latest().View.ToMove {
					s.get(http.StatusForbidden, made.Here, "/record?deal=1")
					if seat == 2 || slices.Contains(watchers[seat].latest().Legal, "pass") {
						time.Sleep(testStep)
						continue
					}
					s.post(http.StatusOK, links[seat], "play", watchers[seat].answer(s.hint(links[seat])))
				}

				record := s.get(http.StatusOK, made.Watch, "/record?deal=1")
				generator := decode[struct{ State struct{ RNG string } }](s, record).State.RNG
				for seat, w := range watchers {
					secrets := []string{generator, `"rng"`, `"draw"`, `"spareCodes"`, made.Here, made.Away[1]}
					for _, secret := range secrets {
						if strings.Contains(w.text.String(), secret) {
							s.Errorf("the stream of seat %d holds %s", seat, secret)
						}
					}
					for i, f := range w.frames {
						checkFrame(s, seat, i, f)
					}
				}
			})
		})
	}
}

func checkFrame(s site, seat, index int, f seen) {
	s.Helper()
	if f.Index != index || f.View.Seat != seat || seat < 0 && len(f.View.Hand) > 0 {
		s.Errorf("entry %d of seat %d is %s", index, seat, f.text)
	}
	if f.View.ToMove != seat && (len(f.Legal) > 0 || f.Forced || !strings.Contains(f.text, `"choices":[]`)) {
		s.Errorf("seat %d is told of another's choices: %s", seat, f.text)
	}
	for _, e := range f.Events {
		private := e["kind"] == "drew" || e["kind"] == "code-dealt" || e["kind"] == "code-seen"
		if private && e["seat"] != float64(seat) && (e["card"] != nil || e["value"] != nil) {
			s.Errorf("seat %d is told %v", seat, e)
		}
	}
}

func TestSharedScreenGetsAHandOnlyByAsking(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", "", sitsHere, sitsHere, sitsBot).Here
		checkFrame(s, -1, 0, s.watch(token).latest())
		for seat := range 2 {
			f := decode[seen](s, s.get(http.StatusOK, token, fmt.Sprint("/entries/0?deal=1&seat=", seat)))
			if f.View.Seat != seat || len(f.View.Hand) != 5 {
				s.Errorf("asked for seat %d, got %+v", seat, f.View)
			}
		}
	})
}

func TestRepeatedMovePlaysOnce(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", `"tools":{"+1":30}`, sitsHere, sitsBot).Here
		w := s.watch(token)
		s.post(http.StatusOK, token, "play", w.answer("choose 0"))
		time.Sleep(testStep)
		twice := w.answer("play +1")
		s.post(http.StatusOK, token, "play", twice)
		s.post(http.StatusConflict, token, "play", twice)
		if hand := w.latest().View.Hand; len(hand) != 4 {
			s.Errorf("hand %v, want four cards", hand)
		}
	})
}

func viewOf(s site, f seen) string {
	return string(decode[struct{ View json.RawMessage }](s, f.text).View)
}

func TestUndoReturnsToThePersonsLastChoice(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", `"tools":{"+2":30},"codes":[1,1,3,3,5,5,7,7,9,9]`, sitsHere, sitsBot).Here
		w := s.watch(token)
		s.post(http.StatusConflict, token, "undo", w.answer(""))
		opening := w.latest()
		s.post(http.StatusOK, token, "play", w.answer("choose 0"))
		time.Sleep(time.Minute) // the bot chooses, and the only card that can open the turn is played
		beforeEnd := w.latest()
		s.post(http.StatusOK, token, "play", w.answer("end"))
		time.Sleep(time.Minute)

		for _, want := range []seen{beforeEnd, opening} {
			undo := w.answer("")
			s.post(http.StatusOK, token, "undo", undo)
			s.post(http.StatusConflict, token, "undo", undo)
			if diff := cmp.Diff(viewOf(s, want), viewOf(s, w.latest())); diff != "" {
				s.Errorf("after an undo (-want +got):\n%s", diff)
			}
		}
		if !beforeEnd.Undoable || w.latest().Undoable {
			s.Error("undoable should be true after a choice, and false with none left")
		}
	})
}

func TestUndoIsRefusedAmongPeople(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", "", sitsHere, sitsAway).Here
		s.post(http.StatusOK, token, "play", move{Deal: 1, Action: "choose 0"})
		s.post(http.StatusForbidden, token, "undo", move{Deal: 1, At: 1})
	})
}

func TestUndoIsRefusedOnceTheRecordIsOut(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", `"maxTurns":1,"first":1`, sitsHere, sitsBot).Here
		w := s.watch(token)
		time.Sleep(testStep)
		s.post(http.StatusOK, token, "play", w.answer("choose 0"))
		for w.latest().View.ToMove >= 0 {
			if time.Sleep(testStep); w.latest().View.ToMove == 0 { // after Alarm Bells
				s.post(http.StatusOK, token, "play", w.answer("choose 0"))
			}
		}
		s.post(http.StatusConflict, token, "undo", w.answer(""))
	})
}

func TestRematchDealsAgainOnceAndKeepsTheLastRecord(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("timebreaker", `"maxTurns":2`, sitsBot, sitsBot).Watch
		w := s.watch(token)
		opening := w.latest()
		s.post(http.StatusConflict, token, "rematch", w.answer(""))
		w.finish()
		record, rematch := s.get(http.StatusOK, token, "/record?deal=1"), w.answer("")
		s.post(http.StatusOK, token, "rematch", rematch)
		s.post(http.StatusConflict, token, "rematch", rematch)

		if f := w.latest(); w.deal != 2 || f.Index != 0 || viewOf(s, f) == viewOf(s, opening) {
			s.Errorf("deal %d opens with %s, want a new grid in deal 2", w.deal, f.text)
		}
		s.get(http.StatusForbidden, token, "/record?deal=2")
		s.get(http.StatusForbidden, token, "/entries/0?deal=2&seat=0")
		s.get(http.StatusOK, token, "/entries/0?deal=1&seat=0")
		if s.get(http.StatusOK, token, "/record?deal=1") != record {
			s.Error("the first record has changed")
		}
	})
}

func TestLoadedRecordShowsTheSameMatch(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("breakthesafe", `"minutes":1`, sitsBot, sitsBot).Watch
		w := s.watch(token)
		w.finish()
		record := s.get(http.StatusOK, token, "/record?deal=1")
		loaded := decode[tokens](s, s.expect(http.StatusOK, http.MethodPost, "/api/replays", record)).Watch

		if got := decode[[]seen](s, s.get(http.StatusOK, loaded, "/history")); len(got) != len(w.frames) {
			s.Errorf("the history has %d entries, want %d", len(got), len(w.frames))
		}
		for i, f := range w.frames {
			again := seen{text: s.get(http.StatusOK, loaded, fmt.Sprintf("/entries/%d?deal=1&seat=-1", i))}
			if diff := cmp.Diff(viewOf(s, f), viewOf(s, again)); diff != "" {
				s.Errorf("entry %d (-live +loaded):\n%s", i, diff)
			}
		}
		s.post(http.StatusForbidden, loaded, "rematch", move{Deal: 1})
	})
}

func TestNewStreamResumesWithThePast(t *testing.T) {
	withSite(t, func(s site) {
		token := s.open("heist", "", sitsBot, sitsBot).Watch
		first := s.watch(token)
		time.Sleep(3 * testStep)
		want := first.latest()
		first.leave()
		time.Sleep(time.Hour) // with nobody watching, the bots wait

		second := s.watch(token)
		if got := second.latest(); got.Index != 3 || viewOf(s, got) != viewOf(s, want) {
			s.Errorf("resumed at %s, want %s", got.text, want.text)
		}
		start, _, _ := strings.Cut(strings.TrimPrefix(second.text.String(), "event: start\ndata: "), "\n")
		if past := decode[struct{ Past []seen }](s, start).Past; len(past) != 3 {
			s.Errorf("the past has %d entries, want 3", len(past))
		}
	})
}

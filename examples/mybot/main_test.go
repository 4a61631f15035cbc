package main

import (
	"io"
	"os"
	"regexp"
	"testing"

	"github.com/heistgames/heistgames/bot"
	"github.com/heistgames/heistgames/heist"
)

func TestMyBotBeatsRandomPlay(t *testing.T) {
	result, err := bot.Tournament(t.Context(), heist.New, heist.Config{Players: 2},
		bot.TournamentOptions{Seeds: 100}, myBot, bot.Random[heist.View]())
	if _, low, _ := result.Rate(0); err != nil || low <= 0.5 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestMainPrintsBothRates(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	stdout := os.Stdout
	os.Stdout = w
	main()
	os.Stdout = stdout
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	out, err := io.ReadAll(r)
	const rate = ` +won [\d.]+% of 2000 games \([\d.]+% to [\d.]+%\)\n`
	if err != nil || !regexp.MustCompile("^mybot"+rate+"heistbot"+rate+"$").Match(out) {
		t.Errorf("printed %q, %v", out, err)
	}
}

package serve

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestServesOnAFreePortAndShutsDownWithAStreamOpen(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	printed, out := io.Pipe()
	done := make(chan error, 1)
	go func() {
		done <- run(ctx, "table", []string{"-addr", "127.0.0.1:0"}, InMemory, out)
		_ = out.Close()
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	url, ok := strings.CutPrefix(strings.TrimSpace(line), "Play at ")
	if !ok {
		t.Fatalf("printed %q", line)
	}

	opened, err := http.Post(url+"api/tables", "application/json", strings.NewReader(`{"game":"heist","config":{"players":2},"players":[{"sits":"here"},{"sits":"bot"}]}`))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = opened.Body.Close() }()
	var made struct{ Here string }
	if err := json.NewDecoder(opened.Body).Decode(&made); err != nil {
		t.Fatal(err)
	}
	stream, err := http.Get(url + "api/links/" + made.Here + "/stream")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stream.Body.Close() }()

	interrupt()
	if text, err := io.ReadAll(stream.Body); err != nil || !strings.HasPrefix(string(text), "event: start\n") {
		t.Errorf("the stream gave %.40q and %v, want a start and a clean end", text, err)
	}
	if err := <-done; err != nil {
		t.Error(err)
	}
}

func TestBadCommandLinesAreExplained(t *testing.T) {
	for args, want := range map[string]string{
		"-pace -1s": "-pace", "-wait 2h": "-wait", "-addr nowhere": "nowhere", "heist": "heist", "-seed 1": "seed",
		"-host *.test": "-host", "-host box.test/games": "-host", "-data here": "data",
	} {
		if err := run(t.Context(), "table", strings.Fields(args), InMemory, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error that mentions %q", args, err, want)
		}
	}
}

package play

import (
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/catalog"
)

// savedIndex returns how many moves a file's match has, or -1 if it holds none.
func savedIndex(path string) int {
	data, _ := os.ReadFile(path)
	match, err := catalog.Load(data)
	if err != nil {
		return -1
	}
	return match.Index()
}

func TestSaveAsksBeforeOverwriting(t *testing.T) {
	for answer, overwrites := range map[string]bool{"y\n": true, " YES\r\n": true, "n\n": false, "\n": false, "": false, "1\n": false} {
		path := write(t, "my notes")
		out, status := transcript("save " + path + "\n" + answer)
		data, _ := os.ReadFile(path)
		if status != 0 || !strings.Contains(out, "Overwrite it?") || overwrites != (savedIndex(path) == 0) || overwrites == (string(data) == "my notes") {
			t.Errorf("answer %q: status %d, the file holds %.20q, after:\n%s", answer, status, data, out)
		}
		if moved := strings.Contains(out, "Alex aims at"); moved != (answer == "1\n") {
			t.Errorf("answer %q: want a move only from a line that is no answer, got:\n%s", answer, out)
		}
	}
}

func TestSaveNeverReplacesTheConfigInUse(t *testing.T) {
	config := write(t, `{"players": 2}`)
	t.Chdir(filepath.Dir(config))
	paths := []string{config, "./file.json", `"file.json"`}
	if os.Symlink(config, "link.json") == nil {
		paths = append(paths, "link.json")
	}
	for _, path := range paths {
		out, _ := transcript("save "+path+"\ny\n", "-config", config)
		if data, _ := os.ReadFile(config); string(data) != `{"players": 2}` || !strings.Contains(out, "the config in use") {
			t.Fatalf("%s: the config holds %.20q, after:\n%s", path, data, out)
		}
	}
}

func TestSaveReplacesItsOwnFileUnasked(t *testing.T) {
	t.Chdir(t.TempDir())
	first, _ := transcript("save game.json\n1\nsave ./game.json\n")
	saved := savedIndex("game.json")
	second, _ := transcript("1\nsave game.json\n", "-load", "game.json")
	if strings.Contains(first+second, "Overwrite") || saved < 1 || savedIndex("game.json") <= saved {
		t.Errorf("saved %d moves and then %d, after:\n%s%s", saved, savedIndex("game.json"), first, second)
	}
}

// meddling is an empty input that changes a file when it is read.
type meddling string

func (path meddling) Read([]byte) (int, error) {
	if err := os.WriteFile(string(path), []byte("my notes"), 0o600); err != nil {
		return 0, err
	}
	return 0, io.EOF
}

func TestSaveAsksOnceAnotherProgramHasChangedItsFile(t *testing.T) {
	t.Chdir(t.TempDir())
	const save = "save game.json\n"
	var out strings.Builder
	run("play", nil, io.MultiReader(strings.NewReader(save), meddling("game.json"), strings.NewReader(save)), &out, &out)
	if data, _ := os.ReadFile("game.json"); string(data) != "my notes" || !strings.Contains(out.String(), "Overwrite it?") {
		t.Errorf("the file holds %.20q, after:\n%s", data, &out)
	}
}

func TestSaveDropsQuotes(t *testing.T) {
	for typed, name := range map[string]string{
		`"my game.json"`: "my game.json", `'my game.json'`: "my game.json", `“my game.json”`: "my game.json", `Bea's.json`: "Bea's.json",
	} {
		t.Chdir(t.TempDir())
		if out, _ := transcript("save " + typed + "\n"); savedIndex(name) != 0 {
			t.Errorf("%s did not write %q:\n%s", typed, name, out)
		}
	}
}

func TestSaveKeepsAFilesModeAndMakesANewOnePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows has no such modes")
	}
	old, fresh := write(t, "old"), filepath.Join(t.TempDir(), "new.json")
	if err := os.Chmod(old, 0o664); err != nil {
		t.Fatal(err)
	}
	transcript("save " + old + "\ny\nsave " + fresh + "\n")
	for path, want := range map[string]os.FileMode{old: 0o664, fresh: 0o600} {
		if info, err := os.Stat(path); err != nil || info.Mode() != want || savedIndex(path) != 0 {
			t.Errorf("%s: want a save with mode %v, got %v, %v", path, want, info, err)
		}
	}
}

package heistgames_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/heistgames/heistgames"

// eachSourceFile visits the module's Go files, without tests, by slash-separated directory.
func eachSourceFile(t *testing.T, visit func(dir, name string, file *ast.File)) {
	visited := 0
	err := filepath.WalkDir(".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (name[0] == '.' || entry.Name() == "e2e" || entry.Name() == "schemagen"):
			return filepath.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err == nil {
			visit(path.Dir(filepath.ToSlash(name)), name, file)
			visited++
		}
		return err
	})
	if err != nil || visited < 50 {
		t.Fatalf("visited %d files; error: %v", visited, err)
	}
}

func TestImportDirections(t *testing.T) {
	const (
		games   = `heist|timebreaker|breakthesafe`
		shared  = `internal/game/\w+`
		library = `\.|dice|` + shared
		bots    = `bot|bot/\w+bot`
		layers  = `tree|catalog|env|host|host/\w+`
	)
	// The first row that matches a directory says what it may import besides the standard library.
	allowed := [][2]string{
		{`dice`, `internal/game/errs`},
		{`\.`, `dice|` + shared},
		{shared, library},
		{games + `|tree|internal/driver|bot/internal/forced`, library},
		{`bot`, library + `|internal/driver|bot/internal/forced`},
		{`internal/testing/damage`, `host|host/boltstore|go.etcd.io/bbolt`},
		{`gametest|internal/testing/.*`, library + `|tree|internal/testing/.*|pgregory.net/rapid|github.com/google/go-cmp/.*`},
		{`bot/internal/.*`, library + `|bot`},
		{`bot/heistbot`, library + `|bot|bot/internal/.*|heist`},
		{`bot/timebot`, library + `|bot|bot/internal/.*|timebreaker`},
		{`bot/safebot`, library + `|bot|bot/internal/.*|breakthesafe`},
		{`catalog`, library + `|tree|internal/driver|` + games + `|` + bots},
		{`env`, library + `|catalog`},
		{`host`, library + `|bot|catalog|internal/driver`},
		{`host/boltstore|internal/storefile`, `host|internal/storefile|go.etcd.io/bbolt(/errors)?`},
		{`host/storetest`, `host`},
		{`host/web`, library + `|bot|catalog|host|github.com/coder/websocket|` + games},
		{`internal/cli(/.*)?`, library + `|internal/cli(/.*)?|internal/(storefile|driver|protocol|results)|outside|bot|` + layers},
		{`cmd/heistgames|examples/(table|play|arena)`, `internal/cli(/.*)?`},
		{`examples/.*`, `\.|dice|examples/.*|` + games + `|` + bots + `|` + layers},
		{`internal/protocol|internal/results|internal/batched|outside`, library + `|bot|catalog|internal/(driver|protocol|results)|golang.org/x/sys/windows`},
		{`internal/bridge`, library + `|tree|bot|catalog`},
		{`python/.*`, `\.|dice|tree|catalog|env|internal/(bridge|batched|results)`},
		{`js/.*|cmd/site`, `catalog|host|host/web|internal/bridge|internal/wasm`},
		{`.*`, ``},
	}
	matches := func(pattern, text string) bool { return regexp.MustCompile(`^(` + pattern + `)$`).MatchString(text) }
	eachSourceFile(t, func(dir, name string, file *ast.File) {
		row := 0
		for !matches(allowed[row][0], dir) {
			row++
		}
		for _, spec := range file.Imports {
			imported := must(strconv.Unquote(spec.Path.Value))
			if host, _, _ := strings.Cut(imported, "/"); !strings.Contains(host, ".") {
				continue
			}
			if local := path.Clean(strings.Replace(imported, module, ".", 1)); !matches(allowed[row][1], local) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
	})
}

func TestTheLibraryReadsNoClockOrGlobalSourceAndPrintsNothing(t *testing.T) {
	exempt := regexp.MustCompile(`^(cmd|examples|host|js|outside|python|internal/cli|internal/storefile|internal/testing|internal/wasm)/`)
	banned := regexp.MustCompile(`^(time\.(Now|Since|Until|Sleep|After|Tick|New).*|fmt\.Print.*|log\..*|os\..*|rand\..*)$`)
	eachSourceFile(t, func(dir, name string, file *ast.File) {
		if exempt.MatchString(dir + "/") {
			return
		}
		ast.Inspect(file, func(n ast.Node) bool {
			if selector, ok := n.(*ast.SelectorExpr); ok {
				// A name that the file declares has an Obj, and a package has none.
				if pkg, ok := selector.X.(*ast.Ident); ok && pkg.Obj == nil {
					if use := pkg.Name + "." + selector.Sel.Name; banned.MatchString(use) && use != "rand.PCG" {
						t.Errorf("%s uses %s", name, use)
					}
				}
			}
			return true
		})
	})
}

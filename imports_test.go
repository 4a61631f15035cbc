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
		case entry.IsDir() && name != "." && (name[0] == '.' || name == "e2e"):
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
		shared  = `internal/(errs|notation|strictjson|eventjson|features|turns|cards|luck)`
		library = `\.|dice|` + shared
	)
	// The first row that matches a directory says what it may import besides the standard library.
	allowed := [][2]string{
		{`dice`, `internal/errs`},
		{`\.|` + shared, `dice|` + shared},
		{games + `|internal/.*`, library},
		{`gametest`, library + `|pgregory.net/rapid|github.com/google/go-cmp/.*`},
		{`bot`, library},
		{`bot/heistbot`, library + `|bot|heist`},
		{`bot/timebot`, library + `|bot|timebreaker`},
		{`bot/safebot`, library + `|bot|breakthesafe`},
		{`examples/.*`, `\.|dice|bot|bot/\w+bot|examples/.*|` + games},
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
	banned := regexp.MustCompile(`^(time\.(Now|Since|Until|Sleep|After|Tick|New).*|fmt\.Print.*|log\..*|os\..*|rand\..*)$`)
	eachSourceFile(t, func(dir, name string, file *ast.File) {
		if strings.HasPrefix(dir, "examples/") || dir == "internal/suite" || dir == "internal/testseed" {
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

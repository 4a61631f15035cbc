package main

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"log"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/tools/go/packages"
)

const (
	module = "github.com/heistgames/heistgames"
	root   = "../.."
)

// source is the library's code. Unlike reflection, it has the comments, the
// constants and the unexported types.
type source struct {
	packages map[string]*packages.Package // by name
	comments map[token.Pos]string         // of each type, field and constant
}

func readSource(paths ...string) source {
	for i := range paths {
		paths[i] = module + paths[i]
	}
	loaded := must(packages.Load(&packages.Config{Mode: packages.LoadSyntax, Dir: root}, paths...))
	if packages.PrintErrors(loaded) > 0 {
		log.Fatal("the library does not build")
	}
	src := source{map[string]*packages.Package{}, map[token.Pos]string{}}
	for _, pkg := range loaded {
		src.packages[pkg.Name] = pkg
		for _, file := range pkg.Syntax {
			ast.Inspect(file, src.noteComments)
		}
	}
	return src
}

func (src source) noteComments(node ast.Node) bool {
	switch node := node.(type) {
	case *ast.GenDecl:
		if node.Tok == token.TYPE {
			src.comments[node.Specs[0].Pos()] = node.Doc.Text()
		}
	case *ast.ValueSpec:
		src.comments[node.Pos()] = node.Comment.Text()
	case *ast.Field:
		for _, name := range node.Names {
			src.comments[name.Pos()] = node.Comment.Text()
			if doc := node.Doc.Text(); strings.Contains(doc, name.Name) { // else it heads a group of fields
				src.comments[name.Pos()] = doc
			}
		}
	}
	return true
}

// lookup finds a type such as "heist.View".
func (src source) lookup(name string) *types.Named {
	pkg, bare, _ := strings.Cut(name, ".")
	found := src.packages[pkg].Types.Scope().Lookup(bare)
	if found == nil {
		log.Fatalf("there is no type %s", name)
	}
	return found.Type().(*types.Named)
}

func nameOf(t *types.Named) string { return t.Obj().Pkg().Name() + "." + t.Obj().Name() }

// constants returns those of a type that its package exports, as they are declared.
func constants(t *types.Named) (found []*types.Const) {
	scope := t.Obj().Pkg().Scope()
	for _, name := range scope.Names() {
		if c, ok := scope.Lookup(name).(*types.Const); ok && c.Exported() && c.Type() == t {
			found = append(found, c)
		}
	}
	slices.SortFunc(found, func(a, b *types.Const) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return found
}

var (
	// forGoAlone matches a sentence that is no help to a reader of JSON.
	forGoAlone = regexp.MustCompile(`(^| )[^.]*(zero [A-Z]|is zero|the constant|shares no memory|comparable|\[Arrange\])[^.]*\.|(; see|, for) \[[\w.]+\]`)
	goName     = regexp.MustCompile(`\b(Config\.)?[A-Z]\w+|\bnil\b`)
	verb       = regexp.MustCompile(`^(is|are|says that) `)
	docLink    = regexp.MustCompile(`\[(?:\w+\.)?(\w+)\]`)
	inJSON     = map[string]string{
		"nil": "absent", "Hidden": "-1 (hidden)", "Spectator": "-1 for a spectator",
		"PhaseFollow": "phase follow", "PhaseWindow": "phase window", "LateDump": "`config.lateDump`", "MaxTurns": "`config.maxTurns`",
		"DefaultTools": "the default", "DefaultCodes": "the default", "DefaultCards": "the default", "DefaultLabels": "the default",
		"DefaultGreen": "the default", "DefaultAgentDie": "the default", "DefaultPatrolDie": "the default", "DefaultLayout": "the default",
		"RollOf": "roll such as \"roll 4 2\"", "Roll": "\"roll\"", "Tick": "actions such as \"tick 2s\"", "SitsBot": "a seat that sits \"bot\"",
	}
)

// describe turns the first paragraph of a comment into words for a reader of
// JSON. Fields are those that it may mention.
func (src source) describe(of types.Object, fields []field) string {
	text, _, _ := strings.Cut(src.comments[of.Pos()], "\n\n")
	text = forGoAlone.ReplaceAllString(strings.Join(strings.Fields(text), " "), "")
	if rest, ok := strings.CutPrefix(text, of.Name()+" "); ok {
		text = verb.ReplaceAllString(rest, "")
	}
	text = goName.ReplaceAllStringFunc(docLink.ReplaceAllString(text, "$1"), func(word string) string {
		if i := slices.IndexFunc(fields, func(f field) bool { return f.Name() == word }); i >= 0 {
			return "`" + fields[i].key + "`"
		}
		if option, ok := strings.CutPrefix(word, "Config."); ok {
			return "`config." + withFirst(unicode.ToLower, option) + "`"
		}
		return cmp.Or(inJSON[word], word)
	})
	if text == "" {
		return ""
	}
	return strings.TrimSuffix(withFirst(unicode.ToUpper, text), ".") + "."
}

func withFirst(change func(rune) rune, text string) string {
	letters := []rune(text)
	letters[0] = change(letters[0])
	return string(letters)
}

// Package manual_test keeps the README and docs/ true: it checks every snippet,
// config, link and command in them.
package manual_test

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/heistgames/heistgames/breakthesafe"
	"github.com/heistgames/heistgames/heist"
	"github.com/heistgames/heistgames/timebreaker"
)

const root = "../../.."

// guides are the pages that a test follows from top to bottom.
var guides = []string{"write-a-bot.md", "build-a-ui.md", "test-a-property.md"}

func read(t *testing.T, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func pages(t *testing.T) []string {
	names, err := filepath.Glob(root + "/docs/*.md")
	if err != nil || len(names) == 0 {
		t.Fatal("no pages: ", err)
	}
	return append(names, root+"/README.md")
}

var fence = regexp.MustCompile("(?ms)^```(\\w*)\n(.*?)^```$")

// eachBlock visits the fenced blocks of one language outside the guides. There must be some.
func eachBlock(t *testing.T, language string, visit func(page, block string)) {
	visited := 0
	for _, page := range pages(t) {
		if slices.Contains(guides, filepath.Base(page)) {
			continue
		}
		for _, found := range fence.FindAllStringSubmatch(read(t, page), -1) {
			if !slices.Contains([]string{"go", "js", "json", "python", "sh", "text"}, found[1]) {
				t.Errorf("%s: a block in %q escapes these tests", page, found[1])
			}
			if found[1] == language {
				visit(filepath.Base(page), found[2])
				visited++
			}
		}
	}
	if visited == 0 {
		t.Errorf("no %s block was found", language)
	}
}

func squeezed(code string) string { return strings.Join(strings.Fields(code), " ") }

// isRunByTests is true of a test, and of an example program that has one.
func isRunByTests(t *testing.T, name string) bool {
	tests, err := filepath.Glob(filepath.Join(filepath.Dir(name), "*_test.go"))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Contains(tests, name) || len(tests) > 0 && strings.HasPrefix(filepath.ToSlash(name), root+"/examples/")
}

func TestGoSnippetsComeFromTestedCode(t *testing.T) {
	var sources strings.Builder
	err := filepath.WalkDir(root, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return filepath.SkipDir
		}
		if err == nil && strings.HasSuffix(name, ".go") && isRunByTests(t, name) {
			sources.WriteString(squeezed(read(t, name)) + "\n")
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	eachBlock(t, "go", func(page, block string) {
		if !strings.Contains(sources.String(), squeezed(block)) {
			t.Errorf("%s: no test or tested example program has this snippet:\n%s", page, block)
		}
	})
}

// .ci/js runs the files in these folders.
func TestJavaScriptSnippetsComeFromTestedCode(t *testing.T) {
	var sources strings.Builder
	for _, folder := range []string{"example", "test/manual"} {
		names, _ := filepath.Glob(root + "/js/" + folder + "/*.js") // the pattern is valid
		for _, name := range names {
			sources.WriteString(squeezed(read(t, name)) + "\n")
		}
	}
	eachBlock(t, "js", func(page, block string) {
		if !strings.Contains(sources.String(), squeezed(block)) {
			t.Errorf("%s: neither js/example nor js/test/manual has this snippet:\n%s", page, block)
		}
	})
}

func TestJSONSnippetsAreConfigs(t *testing.T) {
	eachBlock(t, "json", func(page, block string) {
		_, notHeist := heist.ParseConfig([]byte(block))
		_, notTime := timebreaker.ParseConfig([]byte(block))
		_, notSafe := breakthesafe.ParseConfig([]byte(block))
		if notHeist != nil && notTime != nil && notSafe != nil {
			t.Errorf("%s: no game takes this config:\n%s%v", page, block, errors.Join(notHeist, notTime, notSafe))
		}
	})
}

// anchors returns the fragments that lead to a page's headings.
func anchors(page string) []string {
	var found []string
	for _, heading := range regexp.MustCompile(`(?m)^#+ (.*)$`).FindAllStringSubmatch(page, -1) {
		words := regexp.MustCompile(`[^\w -]`).ReplaceAllString(strings.ToLower(heading[1]), "")
		found = append(found, "#"+strings.ReplaceAll(words, " ", "-"))
	}
	return found
}

func TestLinksResolveAndTheREADMEListsEveryPage(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):#]*)(#[^)]*)?\)|src="([^":]+)"`)
	code := regexp.MustCompile("`[^`]*`")
	readme := read(t, root+"/README.md")
	for _, page := range pages(t) {
		prose := code.ReplaceAllString(fence.ReplaceAllString(read(t, page), ""), "code")
		for _, found := range link.FindAllStringSubmatch(prose, -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(found[1], found[3], filepath.Base(page)))
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if found[2] != "" && !slices.Contains(anchors(read(t, target)), found[2]) {
				t.Errorf("%s: %s has no heading %s", page, target, found[2])
			}
		}
		if name := filepath.Base(page); name != "README.md" && !strings.Contains(readme, "(docs/"+name+")") {
			t.Errorf("the README does not list %s", name)
		}
	}
}

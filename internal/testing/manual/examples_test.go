package manual_test

import (
	"go/doc"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

// pkg.go.dev shows an example as a whole program only if its file has all that it uses.
func TestExamplesNeedNoHiddenHelper(t *testing.T) {
	examples := 0
	err := filepath.WalkDir(root, func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments)
		if err != nil {
			return err
		}
		for _, example := range doc.Examples(file) {
			examples++
			if example.Play == nil {
				t.Errorf("%s: Example%s uses something that its reader cannot see", name, example.Name)
			}
		}
		return nil
	})
	if err != nil || examples == 0 {
		t.Errorf("found %d examples; error: %v", examples, err)
	}
}

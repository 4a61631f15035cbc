package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// .ci/js builds the site itself, and plays on it.
func TestOnlyANewFolderOrAnEarlierSiteIsWrittenTo(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{folder, filepath.Join(folder, "new")} {
		if err := checkFolder(name); err != nil {
			t.Error(err)
		}
	}
	own := filepath.Join(folder, "index.html")
	if err := os.WriteFile(own, []byte("mine"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := write(folder); err == nil || !strings.Contains(err.Error(), "holds other files") {
		t.Errorf("a folder with a user's file gives the error %v", err)
	}
	if err := checkFolder(own); err == nil {
		t.Error("a file is taken for a folder")
	}
	if err := copyOver(own, filepath.Join(folder, program)); err != nil {
		t.Fatal(err)
	}
	if err := checkFolder(folder); err != nil {
		t.Errorf("an earlier site cannot be updated: %v", err)
	}
}

package play

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/heistgames/heistgames/internal/cli"
)

// files knows which files a session may replace.
type files struct {
	configPath string        // never this one
	own        []fs.FileInfo // without asking: those that it loaded or wrote, as they were then
}

func newFiles(configPath, loadPath string) files {
	f := files{configPath: configPath}
	f.adopt(loadPath)
	return f
}

func (f *files) adopt(path string) {
	info, err := os.Stat(path)
	if err == nil {
		_ = os.SameFile(info, info) // Windows looks up a file's identity at its first comparison
		f.own = append(f.own, info)
	}
}

func (f *files) isConfig(file fs.FileInfo) bool {
	config, err := os.Stat(f.configPath)
	return err == nil && os.SameFile(config, file)
}

func (f *files) owns(file fs.FileInfo) bool {
	return slices.ContainsFunc(f.own, func(own fs.FileInfo) bool {
		return os.SameFile(own, file) && own.Size() == file.Size() && own.ModTime().Equal(file.ModTime())
	})
}

// unquote drops the quotes that people put round a name with spaces.
func unquote(text string) string {
	text = strings.TrimSpace(text)
	for _, quotes := range [][2]string{{`"`, `"`}, {"'", "'"}, {"“", "”"}, {"‘", "’"}} {
		inner, opens := strings.CutPrefix(text, quotes[0])
		inner, closes := strings.CutSuffix(inner, quotes[1])
		if opens && closes {
			return inner
		}
	}
	return text
}

func (s *session) save(path string) error {
	if path == "" {
		return errors.New("save needs a file name")
	}
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		target = path
	}
	err = s.write(target)
	if err != nil {
		return fmt.Errorf("not saved: %w", err)
	}
	s.files.adopt(target)
	fmt.Fprintf(s.out, "Saved to %q.\n", path)
	err = syncFolder(filepath.Dir(target))
	if err != nil {
		fmt.Fprintln(s.out, "A power cut may still undo that:", cli.Plain(err.Error()))
	}
	return nil
}

func (s *session) write(path string) error {
	mode := fs.FileMode(0o600) // a record holds every secret
	old, err := os.Lstat(path)
	if err == nil {
		err = s.mayReplace(path, old)
		if err != nil {
			return err
		}
		mode = old.Mode().Perm()
	}
	record, err := s.match.MarshalJSON()
	if err != nil {
		return err
	}
	return writeWhole(path, append(record, '\n'), mode)
}

func (s *session) mayReplace(path string, old fs.FileInfo) error {
	switch {
	case !old.Mode().IsRegular():
		return fmt.Errorf("%q is not a regular file", path)
	case s.files.isConfig(old):
		return fmt.Errorf("%q is the config in use; pick another name", path)
	case s.files.owns(old):
		return nil
	}
	answer, err := s.prompt(fmt.Sprintf("%q exists. Overwrite it? (y/N) ", path))
	if err != nil {
		return err
	}
	switch strings.ToLower(answer) {
	case "y", "yes":
		return nil
	case "", "n", "no":
	default:
		s.pending = []string{answer} // a script that expects no question stays in step
	}
	return fmt.Errorf("%q is left as it was", path)
}

// writeWhole writes a draft beside the file and renames it, so that a failed
// write leaves the old one.
func writeWhole(path string, data []byte, mode fs.FileMode) error {
	draft, err := os.CreateTemp(filepath.Dir(path), ".save-*")
	if err != nil {
		return fmt.Errorf("cannot write beside %q: %w", path, errors.Unwrap(err))
	}
	_ = draft.Chmod(mode) // where a disk has no modes, as a memory stick, there is none to keep
	_, err = draft.Write(data)
	err = errors.Join(err, draft.Sync(), draft.Close())
	if err == nil {
		err = os.Rename(draft.Name(), path)
	}
	if err != nil {
		return errors.Join(err, os.Remove(draft.Name()))
	}
	return nil
}

// syncFolder makes a rename last through a power cut. Windows cannot sync a folder.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

package salvage

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"io"
	"iter"
	"os"
	"os/exec"
	"runtime/debug"

	"github.com/heistgames/heistgames/internal/storefile"
)

// With this variable set the program makes one scan. Only the end of a process
// gets bbolt out of a loop of pages, so each scan has its own.
const scannerVariable = "HEISTGAMES_SALVAGE_SCANNER"

type request struct {
	Path         string
	Bucket, From []byte
}

// serveScan starts with an empty entry, which shows that it runs.
func serveScan(in io.Reader, out io.Writer) int {
	debug.SetMaxStack(1 << 20) // a seek in a loop then ends at once
	var r request
	if gob.NewDecoder(in).Decode(&r) != nil {
		return 1
	}
	encoder := gob.NewEncoder(out)
	send := func(entry storefile.Entry) bool { return encoder.Encode(entry) == nil }
	if !send(storefile.Entry{}) || storefile.Bounded(r.Path, func() error { return storefile.Scan(r.Path, r.Bucket, r.From, send) }) != nil {
		return 1
	}
	return 0
}

func scannerOf(path string) storefile.Scanner {
	return func(bucket, from []byte) iter.Seq2[storefile.Entry, error] {
		return func(yield func(storefile.Entry, error) bool) {
			if err := scanApart(request{path, bucket, from}, yield); err != nil {
				yield(storefile.Entry{}, fmt.Errorf("cannot start a process to read the store: %w", err))
			}
		}
	}
}

// scanApart fails only if the scan does not start. Damage may end it in any way.
func scanApart(r request, yield func(storefile.Entry, error) bool) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	var input bytes.Buffer
	if err := gob.NewEncoder(&input).Encode(r); err != nil {
		return err
	}
	cmd := exec.Command(program, "salvage")
	cmd.Env, cmd.Stdin = append(os.Environ(), scannerVariable+"=1"), &input
	output, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	defer func() {
		_ = cmd.Process.Kill() // it may have ended
		_ = cmd.Wait()
	}()
	decoder := gob.NewDecoder(output)
	if err := decoder.Decode(new(storefile.Entry)); err != nil {
		return err
	}
	for {
		var entry storefile.Entry
		if decoder.Decode(&entry) != nil || !yield(entry, nil) {
			return nil
		}
	}
}

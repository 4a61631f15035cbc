package storefile

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"

	bolt "go.etcd.io/bbolt"
)

// survey is what Tx.Page tells of a whole file.
type survey struct {
	longest  int64  // the bytes in the longest run of pages
	branches uint32 // a checksum of the branch pages, whose keys bbolt shows to nobody
}

// surveyPages wants each page in use to be of a known type, and to run on into no
// free page, which Tx.Check overlooks.
func surveyPages(tx *bolt.Tx) (found survey, err error) {
	file, err := os.Open(tx.DB().Path())
	if err != nil {
		return found, err
	}
	defer func() { _ = file.Close() }() // it was only read
	if info, err := file.Stat(); err != nil || tx.Size() > info.Size() {
		return found, cmp.Or(err, fmt.Errorf("%w: it is cut short", ErrDamaged))
	}
	size := int64(tx.DB().Info().PageSize)
	pages, runsOn := int(tx.Size()/size), 0
	inTrees, pointers, freeLists := 0, 0, 0
	branches := crc32.NewIEEE()
	for id := range pages {
		page, err := tx.Page(id)
		if err != nil {
			return found, err
		}
		raw, sound := io.NewSectionReader(file, int64(id)*size, size), true
		switch {
		case id < 2:
			sound = page.Type == "meta" && startsWith(raw, id)
		case runsOn > 0:
			sound = page.Type != "free"
			runsOn--
		case page.Type == "freelist":
			freeLists++ // a cursor would take a second one for a branch
			sound = freeLists == 1 && startsWith(raw, id)
			runsOn = page.OverflowCount
		case page.Type == "branch":
			if _, err := io.Copy(branches, raw); err != nil {
				return found, err
			}
			sound = page.Count > 0
			pointers += page.Count
			fallthrough
		case page.Type == "leaf":
			inTrees++
			runsOn = page.OverflowCount
		default:
			sound = page.Type == "free"
		}
		if !sound || runsOn < 0 || runsOn >= pages-id {
			return found, fmt.Errorf("%w: page %d is not as it was written", ErrDamaged, id)
		}
		found.longest = max(found.longest, int64(1+runsOn)*size)
	}
	if pointers >= inTrees {
		return found, fmt.Errorf("%w: it points at more pages than it has", ErrDamaged)
	}
	found.branches = branches.Sum32()
	return found, nil
}

// startsWith reports whether a page starts with its own number. For the roots and
// the free list, bbolt tests that only within Tx.Check, and by a panic.
func startsWith(page io.Reader, id int) bool {
	var number uint64
	return binary.Read(page, binary.NativeEndian, &number) == nil && number == uint64(id)
}

// closedKey, in the bucket "about", holds 8 bytes for the number of the commit
// that closed the file, and 4 for the checksum of its branches then.
var closedKey = []byte("closed")

func (s survey) note(tx *bolt.Tx) []byte {
	return binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint64(nil, uint64(tx.ID())), s.branches)
}

// contradict reports whether the file was closed with other branches. A note
// that a later commit has outdated says nothing.
func (s survey) contradict(tx *bolt.Tx) bool {
	stored, now := tx.Bucket(about).Get(closedKey), s.note(tx)
	return bytes.HasPrefix(stored, now[:8]) && !bytes.Equal(stored, now)
}

// Close first commits a checksum of the branches, for [Check]. That also leaves
// every record under both of bbolt's roots, so that the loss of one costs nothing.
func Close(db *bolt.DB) error {
	_ = Guarded(func() error { // every record is stored without it
		return db.Update(func(tx *bolt.Tx) error {
			pages, err := surveyPages(tx)
			if err != nil {
				return err
			}
			return tx.Bucket(about).Put(closedKey, pages.note(tx))
		})
	})
	return db.Close()
}

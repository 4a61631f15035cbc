package storefile

import (
	"bytes"
	"cmp"
	"fmt"

	bolt "go.etcd.io/bbolt"
)

var (
	errLoop  = fmt.Errorf("%w: its pages form a loop", ErrDamaged)
	errOrder = fmt.Errorf("%w: its keys are out of order", ErrDamaged)
)

// Check reads a whole file, and reports damage through which a write could harm
// another log. A record that only fails its checksum is left for its reader. Unless
// the file was last written by [Close], one kind escapes it: a branch's key that
// has changed and is still in order.
//
// The proof is bbolt's Tx.Check. That runs in a goroutine of its own, where a bad
// page ends the program, so every page and key is first touched under a guard.
func Check(path string) error {
	db, err := openToRead(path, true)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // it was only read
	return Guarded(func() error {
		return db.View(func(tx *bolt.Tx) error {
			pages, err := surveyPages(tx)
			if err != nil {
				return err
			}
			if err := checkFormat(tx); err != nil {
				return err
			}
			if pages.contradict(tx) {
				return fmt.Errorf("%w: its index has changed since it was closed", ErrDamaged)
			}
			if err := checkKeys(tx, pages.longest); err != nil {
				return err
			}
			var first error
			for err := range tx.Check(bolt.WithKVStringer(unspoken{})) { // to its end, which must come before Close
				first = cmp.Or(first, fmt.Errorf("%w: %w", ErrDamaged, err))
			}
			return first
		})
	})
}

// checkKeys walks every bucket, and wants a head for every log.
func checkKeys(tx *bolt.Tx, longest int64) error {
	heads := tx.Bucket(Heads)
	for _, name := range [][]byte{about, Heads, Records} {
		err := walk(tx.Bucket(name), func(key, value []byte) error {
			if value == nil || int64(len(key))+int64(len(value)) > longest {
				return fmt.Errorf("%w: a value is marked as a bucket, or is longer than its page", ErrDamaged)
			}
			if log, n, ok := splitRecordKey(key); ok && n == 0 && bytes.Equal(name, Records) && heads.Get(log) == nil {
				return fmt.Errorf("%w: a log has lost its head", ErrDamaged)
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return tx.ForEach(func(name []byte, _ *bolt.Bucket) error {
		if !bytes.Equal(name, about) && !bytes.Equal(name, Heads) && !bytes.Equal(name, Records) {
			return fmt.Errorf("%w: it has an unknown bucket", ErrDamaged)
		}
		return nil
	})
}

// walk visits a bucket from its last key, and seeks each one too, which touches
// the keys of the branches. A loop of pages shows as a key out of order, unless it
// is in a branch's last pointer: from that one bbolt never returns. See [Bounded].
func walk(bucket *bolt.Bucket, visit func(key, value []byte) error) error {
	var later []byte
	cursor, seeker := bucket.Cursor(), bucket.Cursor()
	for key, value := cursor.Last(); key != nil; key, value = cursor.Prev() {
		if later != nil && bytes.Compare(key, later) >= 0 {
			return errOrder
		}
		if found, _ := seeker.Seek(key); !bytes.Equal(found, key) {
			return errOrder
		}
		if err := visit(key, value); err != nil {
			return err
		}
		later = key
	}
	if first, _ := cursor.First(); !bytes.Equal(first, later) {
		return errOrder
	}
	return nil
}

// unspoken keeps Tx.Check from quoting a key, whose length may be what is damaged.
type unspoken struct{}

func (unspoken) KeyToString([]byte) string   { return "" }
func (unspoken) ValueToString([]byte) string { return "" }

package storefile

import (
	"bytes"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/heistgames/heistgames/host"
)

const (
	// keyStarts are the characters with which a log's key can start.
	keyStarts = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	// maxUseless is how many useless entries in a row end a scan, which may be in a loop.
	maxUseless = 1000
	batchBytes = 4 << 20 // of records in one commit
)

// Entry is a key and its value as the file has them. One without a key stands
// for an entry that fails its checksum.
type Entry struct{ Key, Value []byte }

// Scan sends a bucket's entries from a key on, for as long as send reports true.
// It does not return from a loop of pages, so it belongs in a process of its own,
// under [Bounded].
func Scan(path string, bucket, from []byte, send func(Entry) bool) error {
	db, err := openToRead(path, false)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }() // it was only read
	return Guarded(func() error {
		return db.View(func(tx *bolt.Tx) error {
			cursor := tx.Bucket(bucket).Cursor()
			for key, value := cursor.Seek(from); key != nil; key, value = cursor.Next() {
				var entry Entry
				if _, ok := Unsealed(key, value); ok {
					entry = Entry{bytes.Clone(key), bytes.Clone(value)}
				}
				if !send(entry) {
					break
				}
			}
			return nil
		})
	})
}

// Scanner gives what [Scan] sends, however that ends. Its own error ends a salvage.
type Scanner func(bucket, from []byte) iter.Seq2[Entry, error]

// Salvaged lists the keys of logs, in order.
type Salvaged struct {
	Whole  []string
	Cut    []string // kept up to their first lost record
	Unsure []string // their heads were lost, so nothing says whether they are whole
	Lost   []string // known of, but without a first record
}

// Salvage makes a new file with every log of another, as far as it can be read.
// Unlike bbolt's Compact it goes on beyond a bad page.
func Salvage(from, to string, scan Scanner) (Salvaged, error) {
	source, err := openToRead(from, false) // which keeps a server out meanwhile
	if err != nil {
		return Salvaged{}, Explain(from, err)
	}
	defer func() { _ = source.Close() }() // it was only read
	if err := Guarded(func() error { return source.View(checkFormat) }); errors.Is(err, ErrNewerFormat) {
		return Salvaged{}, Explain(from, err)
	}
	s := &salvage{scan: scan, logs: map[string]*remains{}}
	err = Create(to, func(db *bolt.DB) error {
		s.db = db
		if err := s.copyAll(); err != nil {
			return err
		}
		if len(s.report.Whole)+len(s.report.Cut)+len(s.report.Unsure) == 0 {
			return fmt.Errorf("no table of %s can be read", from)
		}
		return nil
	})
	return s.report, err
}

type salvage struct {
	scan   Scanner
	db     *bolt.DB
	logs   map[string]*remains
	report Salvaged

	reached []byte  // the key of the last entry taken
	batch   []Entry // records that wait for a commit
	bytes   int     // their size
}

// remains is what has been found of a log.
type remains struct {
	head   host.Head
	length uint32 // by its head, or 0 if that is lost
	copied uint32
}

func (s *salvage) log(key []byte) *remains {
	if s.logs[string(key)] == nil {
		s.logs[string(key)] = &remains{head: host.Head{Key: string(key), Changed: time.Now()}}
	}
	return s.logs[string(key)]
}

// copyAll scans both buckets, and then from where any log is still short.
func (s *salvage) copyAll() error {
	if err := errors.Join(s.takeBucket(Heads, s.takeHead), s.takeBucket(Records, s.takeRecord)); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(s.logs)) {
		if log := s.logs[key]; log.copied < log.length {
			if err := s.take(Records, RecordKey([]byte(key), log.copied), s.takeRecord); err != nil {
				return err
			}
		}
	}
	if err := s.flush(); err != nil {
		return err
	}
	return s.db.Update(s.putHeads)
}

// gain says what an entry brought.
type gain int

const (
	taken   gain = iota
	useless      // it is damaged, or follows a gap in its log
	known        // an earlier scan has been here
)

// takeBucket gets beyond damage by a new scan from the next first character.
func (s *salvage) takeBucket(bucket []byte, use func(Entry) gain) error {
	s.reached = nil
	for _, start := range []byte(keyStarts) {
		if from := []byte{start}; bytes.Compare(from, s.reached) > 0 {
			if err := s.take(bucket, from, use); err != nil {
				return err
			}
		}
	}
	return nil
}

// take scans until it comes to what it already has.
func (s *salvage) take(bucket, from []byte, use func(Entry) gain) error {
	wasted := 0
	for entry, err := range s.scan(bucket, from) {
		if err == nil && s.bytes >= batchBytes {
			err = s.flush()
		}
		if err != nil {
			return err
		}
		wasted++
		got := use(entry)
		if got == taken {
			wasted, s.reached = 0, entry.Key
		}
		if got == known || wasted == maxUseless {
			break
		}
	}
	return nil
}

func (s *salvage) takeHead(entry Entry) gain {
	head, length, err := ReadHead(entry.Key, entry.Value)
	if err != nil || length == 0 {
		return useless
	}
	log := s.log(entry.Key)
	if log.length > 0 {
		return known
	}
	log.head, log.length = head, length
	return taken
}

func (s *salvage) takeRecord(entry Entry) gain {
	key, n, ok := splitRecordKey(entry.Key)
	if !ok {
		return useless
	}
	log := s.log(key)
	switch {
	case n < log.copied:
		return known
	case n > log.copied:
		return useless
	}
	log.copied++
	s.batch = append(s.batch, entry)
	s.bytes += len(entry.Value)
	return taken
}

func (s *salvage) flush() error {
	batch := s.batch
	s.batch, s.bytes = nil, 0
	return s.db.Update(func(tx *bolt.Tx) error {
		for _, entry := range batch {
			if err := tx.Bucket(Records).Put(entry.Key, entry.Value); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *salvage) putHeads(tx *bolt.Tx) error {
	for _, key := range slices.Sorted(maps.Keys(s.logs)) {
		log := s.logs[key]
		switch {
		case log.copied == 0:
			s.report.Lost = append(s.report.Lost, key)
			continue
		case log.length == 0:
			s.report.Unsure = append(s.report.Unsure, key)
		case log.copied < log.length:
			s.report.Cut = append(s.report.Cut, key)
			log.head.Over = false
		default:
			s.report.Whole = append(s.report.Whole, key)
		}
		if err := PutHead(tx, log.head, log.copied); err != nil {
			return err
		}
	}
	return nil
}

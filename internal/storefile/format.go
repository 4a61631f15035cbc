// Package storefile is the file of package boltstore: its format, its checks
// and its salvage.
//
// The file has three buckets. "about" holds its format, and perhaps a note of its
// last closing. "heads" holds each log's length and head. "records" holds every
// record, under its log's key and its number. Each value of the last two ends in
// a checksum of itself and its key.
package storefile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/heistgames/heistgames/host"
)

// The reasons for which a file is refused.
var (
	ErrInUse       = errors.New("in use by another server")
	ErrNewerFormat = errors.New("written by a newer release")
	ErrDamaged     = errors.New("damaged")
)

const format = 1

// The buckets.
var (
	about   = []byte("about")
	Heads   = []byte("heads")
	Records = []byte("records")
)

var formatKey = []byte("format")

func makeBuckets(tx *bolt.Tx) error {
	for _, name := range [][]byte{about, Heads, Records} {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return tx.Bucket(about).Put(formatKey, []byte(strconv.Itoa(format)))
}

func checkFormat(tx *bolt.Tx) error {
	found := 0
	if bucket := tx.Bucket(about); bucket != nil {
		found, _ = strconv.Atoi(string(bucket.Get(formatKey)))
	}
	switch {
	case found > format:
		return fmt.Errorf("%w: its format is %d, and this release reads %d; upgrade heistgames", ErrNewerFormat, found, format)
	case found < 1 || tx.Bucket(Heads) == nil || tx.Bucket(Records) == nil:
		return fmt.Errorf("%w, or holds no tables: it has no format", ErrDamaged)
	}
	return nil
}

// RecordKey returns the key of a log's record, counted from 0.
func RecordKey(log []byte, n uint32) []byte {
	return binary.BigEndian.AppendUint32(append(bytes.Clone(log), 0), n)
}

func splitRecordKey(key []byte) (log []byte, n uint32, ok bool) {
	end := len(key) - 5
	if end < 0 {
		return nil, 0, false
	}
	return key[:end], binary.BigEndian.Uint32(key[end+1:]), true
}

// PutHead writes 4 bytes of length, 8 of Unix seconds, and 1 for Over.
func PutHead(tx *bolt.Tx, head host.Head, length uint32) error {
	value := binary.BigEndian.AppendUint32(nil, length)
	value = binary.BigEndian.AppendUint64(value, uint64(head.Changed.Unix()))
	value = append(value, 0)
	if head.Over {
		value[12] = 1
	}
	return tx.Bucket(Heads).Put([]byte(head.Key), Sealed([]byte(head.Key), value))
}

// ReadHead takes a missing value as an empty log.
func ReadHead(key, value []byte) (head host.Head, length uint32, err error) {
	head.Key = string(key)
	if value == nil {
		return head, 0, nil
	}
	value, ok := Unsealed(key, value)
	if !ok || len(value) != 13 {
		return head, 0, fmt.Errorf("the log's head is %w", ErrDamaged)
	}
	head.Changed, head.Over = time.Unix(int64(binary.BigEndian.Uint64(value[4:])), 0), value[12] == 1
	return head, binary.BigEndian.Uint32(value), nil
}

func checksum(key, value []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, value)
}

// Sealed returns a copy of value with its checksum.
func Sealed(key, value []byte) []byte {
	return binary.BigEndian.AppendUint32(bytes.Clone(value), checksum(key, value))
}

// Unsealed returns value without its checksum, and whether that was right.
func Unsealed(key, value []byte) ([]byte, bool) {
	end := len(value) - crc32.Size
	if end < 0 {
		return nil, false
	}
	return value[:end], binary.BigEndian.Uint32(value[end:]) == checksum(key, value[:end])
}

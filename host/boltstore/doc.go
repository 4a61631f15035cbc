// Package boltstore is a [host.Store] in one file, on go.etcd.io/bbolt.
//
// # Damage
//
// A write to a damaged file can destroy healthy tables, so [Open] first checks
// the whole file. Its time and memory grow in step with the file.
//
//   - Damage within a record fails only that table. "heistgames salvage" brings
//     the table back as it was before that record.
//   - Damage to the index, a page's header or the list of free pages is refused.
//   - A file has two roots. If one is torn, the file opens from the other, with
//     every acknowledged move. If that root's header is lost too, the file is
//     refused, and salvage copies it all.
//
// [Store.Close] leaves a checksum of the index. There is none after a crash, or
// in a file last written by a release without salvage. Three kinds of damage
// then get past bbolt's own checks:
//
//   - A key of the index has changed, but is still in order. Later writes can
//     fail, or harm a healthy table.
//   - The last pointer of an index page leads into a loop. Open then takes memory
//     until the program dies. "heistgames serve" notices that and refuses the
//     file, and salvage reads it.
//   - The newer root is damaged. That looks like a write that was cut short, so
//     the last write is lost in silence.
//
// While a file is open, only the records' checksums are checked.
package boltstore

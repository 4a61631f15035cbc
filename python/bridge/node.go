//go:build python

package main

// #include <stdint.h>
import "C"

import (
	"unsafe"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/tree"
)

// nodeFacts is all that a solver asks of most nodes, so that one call makes a child.
type nodeFacts struct {
	Mover  int       `json:"mover"`
	Names  []string  `json:"names"`
	Odds   []float64 `json:"odds"`   // of a chance node
	Scores []float64 `json:"scores"` // at the end
}

func giveNode(node catalog.Node, handle *C.uint64_t, out **C.char) error {
	facts := nodeFacts{Mover: node.ToMove(), Names: []string{}, Odds: []float64{}, Scores: []float64{}}
	for i := range node.Len() {
		facts.Names = append(facts.Names, node.Name(i))
		if facts.Mover == tree.Chance {
			facts.Odds = append(facts.Odds, node.Odds(i))
		}
	}
	if node.Len() == 0 {
		for seat := range node.Players() {
			facts.Scores = append(facts.Scores, node.Score(seat))
		}
	}
	*handle = hold(node)
	return giveJSON(out, facts)
}

//export hg_root
func hg_root(name, config *C.char, handle *C.uint64_t, out **C.char) *C.char {
	return guard(func() error {
		game, err := catalog.Lookup(C.GoString(name))
		if err != nil {
			return err
		}
		root, err := game.Tree([]byte(C.GoString(config)), 0)
		if err != nil {
			return err
		}
		return giveNode(root, handle, out)
	})
}

//export hg_child
func hg_child(parent C.uint64_t, i C.int64_t, handle *C.uint64_t, out **C.char) *C.char {
	return with(parent, func(node catalog.Node) error {
		child, err := node.Child(int(i))
		if err != nil {
			return err
		}
		return giveNode(child, handle, out)
	})
}

//export hg_node_key
func hg_node_key(handle C.uint64_t, seat C.int64_t, out **C.char) *C.char {
	return with(handle, func(node catalog.Node) error { return giveText(out, []byte(node.Key(int(seat)).String()), nil) })
}

//export hg_node_text
func hg_node_text(handle C.uint64_t, seat C.int64_t, out **C.char) *C.char {
	return with(handle, func(node catalog.Node) error { return giveText(out, []byte(node.ViewString(int(seat))), nil) })
}

// hg_node_features gives zeros during the deal.
//
//export hg_node_features
func hg_node_features(handle C.uint64_t, seat C.int64_t, features unsafe.Pointer, width C.int64_t) *C.char {
	return with(handle, func(node catalog.Node) error {
		row := array[float32](features, int(width))
		clear(row)
		node.AppendFeatures(row[:0], int(seat))
		return nil
	})
}

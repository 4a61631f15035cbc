package web_test

import (
	"log"
	"net/http"

	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/boltstore"
	"github.com/heistgames/heistgames/host/web"
)

// This serves the games under /games/, and keeps their matches in a file.
func Example() {
	store, err := boltstore.Open("tables.db")
	if err != nil {
		log.Fatal(err)
	}
	h, err := host.New(host.Options{Store: store})
	if err != nil {
		log.Fatal(err)
	}
	handler, err := web.New(h, web.Options{})
	if err != nil {
		log.Fatal(err)
	}
	http.Handle("/games/", http.StripPrefix("/games", handler))
	log.Fatal(http.ListenAndServe("localhost:8080", nil))
}

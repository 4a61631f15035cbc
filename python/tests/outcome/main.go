// Command outcome opens a record as the table does, and prints how it ends.
// The Python tests run it.
package main

import (
	"encoding/json"
	"log"
	"os"

	"github.com/heistgames/heistgames/catalog"
)

func main() {
	data, err := os.ReadFile(os.Args[len(os.Args)-1])
	if err != nil {
		log.Fatal(err)
	}
	match, err := catalog.Load(data)
	if err != nil {
		log.Fatal(err)
	}
	err = json.NewEncoder(os.Stdout).Encode(match.Outcome())
	if err != nil {
		log.Fatal(err)
	}
}

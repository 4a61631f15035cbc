package host_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/heistgames/heistgames/host"
)

func Example() {
	h, err := host.New(host.Options{Pace: time.Millisecond})
	if err != nil {
		log.Fatal(err)
	}
	defer h.Close()
	tokens, err := h.Open(host.Setup{Game: "Heist", Players: []host.Player{
		{Name: "Ada", Sits: host.SitsAway},
		{Name: "Rex", Sits: host.SitsBot, Bot: "expert"},
	}})
	if err != nil {
		log.Fatal(err)
	}
	ada := h.Link(tokens.Away[0])
	updates, err := ada.Watch(context.Background())
	if err != nil {
		log.Fatal(err)
	}
	frame := (<-updates).Frame
	fmt.Println(ada.Play(frame.Deal, 0, frame.Index, frame.Legal[0]))
	fmt.Println((<-updates).Frame.Action)
	fmt.Println((<-updates).Frame.Seat) // Rex has answered
	// Output:
	// <nil>
	// choose 0
	// 1
}

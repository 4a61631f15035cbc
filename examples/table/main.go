// Table serves all three games to browsers, for people and bots.
//
//	go run ./examples/table
//
// It is built on net/http, [heistgames.Match] and server-sent events. Read
// table.go first: it hosts any game. A file for each game says what differs,
// and page/ holds the browser's side. docs/table.md lists routes and limits.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"syscall"
	"time"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "table:", err)
		os.Exit(1)
	}
}

// run serves until ctx ends.
func run(ctx context.Context, args []string, out io.Writer) error {
	var p pace
	flags := flag.NewFlagSet("table", flag.ContinueOnError)
	flags.SetOutput(out)
	addr := flags.String("addr", "127.0.0.1:8080", "the `address` to listen on; port 0 picks a free one")
	host := flags.String("host", "", "a host `name` to answer to, besides localhost and the address")
	flags.DurationVar(&p.step, "pace", 900*time.Millisecond, "how long a bot or a forced step takes")
	flags.DurationVar(&p.wait, "wait", 4*time.Second, "how long a person has to play a Stop Time")
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() > 0:
		return fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case min(p.step, p.wait) < 0 || max(p.step, p.wait) > time.Hour:
		return errors.New("-pace and -wait must be from 0 to 1h")
	}

	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	web := &http.Server{
		Handler:        routes(newLobby(ctx, p), *host),
		ReadTimeout:    30 * time.Second,
		WriteTimeout:   writeTimeout,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 64 << 10,
	}
	fmt.Fprintf(out, "Play at %s\n", pageURL(listener.Addr()))

	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done(): // which also ends every table and its streams
	}
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if web.Shutdown(grace) != nil {
		return web.Close()
	}
	return nil
}

// pageURL returns a URL that reaches addr from this machine.
func pageURL(addr net.Addr) string {
	if tcp, ok := addr.(*net.TCPAddr); ok && tcp.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", tcp.Port)
	}
	return "http://" + addr.String() + "/"
}

// Package serve is the program that serves the games to browsers.
package serve

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/heistgames/heistgames/catalog"
	"github.com/heistgames/heistgames/host"
	"github.com/heistgames/heistgames/host/boltstore"
	"github.com/heistgames/heistgames/host/web"
	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/storefile"
)

// softMemoryLimit keeps the heap from doubling when every table in memory has a
// board of the largest size.
const softMemoryLimit = 1200 << 20

// maxBotProcesses is how many copies of a -bot run for each game, however many tables seat it.
const maxBotProcesses = 8

// Storage says where a server keeps its matches.
type Storage bool

// The kinds of storage.
const (
	InMemory Storage = false
	OnDisk   Storage = true
)

// Main serves until it is interrupted, and returns the exit status.
func Main(name string, args []string, storage Storage) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	err := run(ctx, name, args, storage, os.Stdout)
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintf(os.Stderr, "%s: %s\n", name, cli.Plain(err.Error()))
		return 1
	}
	return 0
}

// options is what the command line asks for.
type options struct {
	addr, data string
	host       host.Options
	web        web.Options
	outside    cli.OutsideBots
}

func parseFlags(name string, args []string, storage Storage, help io.Writer) (opts options, err error) {
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(help)
	flags.StringVar(&opts.addr, "addr", "127.0.0.1:8080", "the `address` to listen on; port 0 picks a free one")
	flags.Func("host", "a host `name` to answer to, besides localhost and the address; may be repeated", func(name string) error {
		if name != "" {
			opts.web.Hosts = append(opts.web.Hosts, name)
		}
		return nil
	})
	pace := flags.Duration("pace", 900*time.Millisecond, "how long a bot or a forced step takes")
	wait := flags.Duration("wait", 4*time.Second, "how long a person has to play a Stop Time")
	opts.outside.Declare(flags)
	if storage == OnDisk {
		flags.StringVar(&opts.data, "data", cli.DataFolder(), "the `folder` that keeps the matches")
		flags.DurationVar(&opts.host.Keep, "keep", 30*24*time.Hour, "how long a table outlasts its last move or visit")
	}
	if err := flags.Parse(args); err != nil {
		return opts, err
	}
	switch {
	case flags.NArg() > 0:
		return opts, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case min(*pace, *wait) < 0 || max(*pace, *wait) > time.Hour:
		return opts, errors.New("-pace and -wait must be from 0 to 1h")
	case storage == OnDisk && opts.data == "":
		return opts, errors.New("there is no folder for the matches; name one with -data")
	case storage == OnDisk && opts.host.Keep <= 0:
		return opts, errors.New("-keep must be more than 0")
	}
	const none = -1 // to a host, 0 is the default
	opts.host.Pace, opts.host.Wait = cmp.Or(*pace, none), cmp.Or(*wait, none)
	return opts, nil
}

// openStore's error says what the owner can do. The program must exit after it.
func openStore(folder string) (*boltstore.Store, error) {
	var store *boltstore.Store
	path := filepath.Join(folder, cli.StoreFile)
	err := storefile.Bounded(path, func() (err error) {
		store, err = boltstore.Open(path)
		return err
	})
	switch {
	case errors.Is(err, boltstore.ErrDamaged):
		return nil, fmt.Errorf(`%w; nothing was changed, and "heistgames salvage", with the same -data, copies the tables that can be read`, err)
	case err != nil:
		return nil, fmt.Errorf("%w; nothing was changed, and -data names another folder", err)
	}
	return store, nil
}

// run serves until ctx ends.
func run(ctx context.Context, name string, args []string, storage Storage, out io.Writer) error {
	opts, err := parseFlags(name, args, storage, out)
	if err != nil {
		return err
	}
	opts.outside.Options.MaxProcesses = maxBotProcesses
	defer opts.outside.Stop()
	opts.host.Games, err = opts.outside.AddTo(catalog.Games()...)
	if err != nil {
		return err
	}
	if storage == OnDisk {
		store, err := openStore(opts.data)
		if err != nil {
			return err
		}
		defer func() { _ = store.Close() }() // every write has been synced
		opts.host.Store = store
	}
	tables, err := host.New(opts.host)
	if err != nil {
		return err
	}
	defer tables.Close()
	handler, err := web.New(tables, opts.web)
	if err != nil {
		return fmt.Errorf("-host: %w", err)
	}
	listener, err := net.Listen("tcp", opts.addr)
	if err != nil {
		return err
	}
	server := &http.Server{
		Handler:        handler,
		ReadTimeout:    30 * time.Second,
		WriteTimeout:   30 * time.Second,
		IdleTimeout:    2 * time.Minute,
		MaxHeaderBytes: 64 << 10,
	}
	greeting := fmt.Sprintf("Play at %s\n", pageURL(listener.Addr()))
	if storage == OnDisk {
		greeting += fmt.Sprintf("Matches are kept in %s\n", cli.Plain(opts.data))
	}
	fmt.Fprint(out, greeting)

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	tables.Close() // which ends the streams
	grace, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	if server.Shutdown(grace) != nil {
		return server.Close()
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

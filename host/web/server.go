// Package web serves a [host.Host] to browsers: a page that plays its games,
// and the JSON routes under /api that it uses. [New] returns both as one handler.
// It has no accounts and no TLS, so anyone who can reach it can open a table.
package web

import (
	"embed"
	"errors"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"github.com/heistgames/heistgames/host"
)

// The limits that docs/table.md states.
const (
	maxMoveBytes  = 1 << 10
	maxSetupBytes = 128 << 10
	maxFileBytes  = 1 << 20 // a config, a save or a record
	maxCostly     = 4       // requests at once that build a game or think
	writeTimeout  = 30 * time.Second
)

//go:embed page
var embedded embed.FS

// Options sets up the handler of [New].
type Options struct {
	// Hosts are names to answer to, with any port, besides localhost and the
	// address at which a request arrives. Refusing other names defeats DNS rebinding.
	Hosts []string
}

type server struct {
	host   *host.Host
	costly chan struct{} // holds a token for each costly request in progress
}

// New returns the page and its routes. To serve them under a path, use
// [http.StripPrefix], with or without the path's last slash. Streams end when the host is closed, so close
// it before you shut the server down. Its error names a bad option.
func New(h *host.Host, opts Options) (http.Handler, error) {
	if h == nil {
		return nil, errors.New("the host is nil")
	}
	var names []string
	for _, text := range opts.Hosts {
		name, err := hostNamed(text)
		if err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	page, _ := fs.Sub(embedded, "page") // fails only for an invalid name
	s := &server{host: h, costly: make(chan struct{}, maxCostly)}

	mux := http.NewServeMux()
	mux.Handle("/", only(http.MethodGet, http.FileServerFS(page)))
	unknown := handler(func(http.ResponseWriter, *http.Request) error {
		return refuse(http.StatusNotFound, "there is no such route")
	})
	mux.Handle("/api", unknown)
	mux.Handle("/api/", unknown)
	for route, serve := range map[string]handler{
		"GET /api/games":           s.serveGames,
		"POST /api/configs/{game}": s.serveConfig,
		"POST /api/tables":         s.serveNewTable,
		"POST /api/replays":        s.serveNewReplay,

		"GET /api/links/{token}":                 s.linked(serveInfo),
		"GET /api/links/{token}/stream":          s.linked(serveStream),
		"GET /api/links/{token}/socket":          s.linked(serveSocket),
		"GET /api/links/{token}/entries/{index}": s.linked(serveEntry),
		"GET /api/links/{token}/history":         s.linked(serveHistory),
		"GET /api/links/{token}/deals/{deal}":    s.linked(serveDeal),
		"GET /api/links/{token}/hint":            s.linked(s.serveHint),
		"GET /api/links/{token}/worth":           s.linked(s.serveWorth),
		"GET /api/links/{token}/review":          s.linked(serveReview),
		"GET /api/links/{token}/record":          s.linked(serveRecord),
		"GET /api/links/{token}/invites":         s.linked(serveInvites),
		"POST /api/links/{token}/play":           s.linked(changing(play)),
		"POST /api/links/{token}/undo":           s.linked(changing(undo)),
		"POST /api/links/{token}/rematch":        s.linked(changing(rematch)),
		"POST /api/links/{token}/hold":           s.linked(changing(hold)),
		"POST /api/links/{token}/seat":           s.linked(changing(handOver)),
		"POST /api/links/{token}/delete":         s.linked(changing(deleteTable)),
	} {
		method, pattern, _ := strings.Cut(route, " ")
		mux.Handle(pattern, only(method, serve))
	}
	return rooted(guard(names, mux)), nil
}

// rooted tidies a request's path. A mux would redirect to the tidy one, and so
// out of any prefix that has been stripped.
func rooted(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked, err := url.ParseRequestURI(r.RequestURI)
		if err == nil && r.URL.Path == "" && asked.Path != "" && !strings.HasSuffix(asked.Path, "/") {
			// The page's addresses are relative, so its own must end in a slash.
			w.Header().Set("Location", "./"+path.Base(asked.EscapedPath())+"/")
			w.WriteHeader(http.StatusTemporaryRedirect)
			return
		}
		tidy := path.Clean("/" + r.URL.Path)
		if tidy != "/" && strings.HasSuffix(r.URL.Path, "/") {
			tidy += "/"
		}
		r = r.Clone(r.Context())
		r.URL.Path, r.URL.RawPath = tidy, ""
		next.ServeHTTP(w, r)
	})
}

// only refuses other methods in JSON, where a mux would in plain text.
func only(method string, next http.Handler) handler {
	allowed := method
	if method == http.MethodGet {
		allowed += ", " + http.MethodHead
	}
	return func(w http.ResponseWriter, r *http.Request) error {
		if r.Method != method && (r.Method != http.MethodHead || method != http.MethodGet) {
			w.Header().Set("Allow", allowed)
			return refuse(http.StatusMethodNotAllowed, "this route takes %s", method)
		}
		next.ServeHTTP(w, r)
		return nil
	}
}

// link is the link of a request, with its table as the request found it.
type link struct {
	host.Link
	info host.Info
}

type linkHandler func(http.ResponseWriter, *http.Request, link) error

func (s *server) linked(serve linkHandler) handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		l := s.host.Link(r.PathValue("token"))
		info, err := l.Info()
		if err != nil {
			return err
		}
		return serve(w, r, link{l, info})
	}
}

// inTurn does costly work a few requests at a time, which bounds the memory of
// many. It reads and writes nothing meanwhile, so a slow client holds up nobody.
func inTurn[T any](s *server, r *http.Request, work func() (T, error)) (none T, err error) {
	select {
	case s.costly <- struct{}{}:
		defer func() { <-s.costly }()
		return work()
	case <-r.Context().Done():
		return none, r.Context().Err()
	}
}

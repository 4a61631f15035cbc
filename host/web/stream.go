package web

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/heistgames/heistgames/host"
)

// A ping lets a page notice a dead connection.
const (
	streamPing = 15 * time.Second
	socketPing = 1500 * time.Millisecond
	// A socket must answer a probe in time, so that a phone that has gone to
	// sleep does not count as present, nor run a clock down.
	socketProbe    = 2 * time.Second
	socketPatience = 10 * time.Second
)

// sender writes one event, whose data is JSON.
type sender func(event string, data []byte) error

// serveStream sends server-sent events until the client or the table goes.
func serveStream(w http.ResponseWriter, r *http.Request, l link) error {
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // or nginx would hold the events back
	if r.Method == http.MethodHead {
		return nil
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	updates, err := l.Watch(ctx)
	if err != nil {
		return err
	}
	control := http.NewResponseController(w)
	relay(updates, streamPing, func(event string, data []byte) error {
		if event == "table" {
			return nil // a stream's clients expect no such event in play
		}
		// Each write gets a deadline of its own, which drops a client that has stopped reading.
		_ = control.SetWriteDeadline(time.Now().Add(writeTimeout))
		if _, err := fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event, data); err != nil {
			return err
		}
		return control.Flush()
	})
	return nil
}

// messageWriter is a ResponseWriter that stands in for a WebSocket, as the static page's does.
type messageWriter interface{ WriteTableMessage(text []byte) }

// serveSocket sends the same over a WebSocket, which does not count among the
// six connections that a browser allows to one server.
func serveSocket(w http.ResponseWriter, r *http.Request, l link) error {
	direct, isDirect := w.(messageWriter)
	if !isDirect && !isSocket(r) {
		w.Header().Set("Upgrade", "websocket")
		return refuse(http.StatusUpgradeRequired, "this route is a WebSocket")
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	updates, err := l.Watch(ctx)
	if err != nil {
		return err
	}
	if isDirect {
		relay(updates, socketPing, func(event string, data []byte) error {
			direct.WriteTableMessage(socketText(event, data))
			return nil
		})
		return nil
	}
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true}) // guard has checked the origin
	if err != nil {
		return nil // it has answered
	}
	defer func() { _ = conn.CloseNow() }()
	context.AfterFunc(conn.CloseRead(ctx), cancel)
	go func() {
		defer cancel()
		probe(ctx, conn)
	}()
	relay(updates, socketPing, func(event string, data []byte) error {
		ctx, cancel := context.WithTimeout(ctx, writeTimeout)
		defer cancel()
		return conn.Write(ctx, websocket.MessageText, socketText(event, data))
	})
	return nil
}

func socketText(event string, data []byte) []byte {
	return fmt.Appendf(nil, `{"event":%q,"data":%s}`, event, data)
}

func isSocket(r *http.Request) bool {
	return r.Method == http.MethodGet && strings.EqualFold(r.Header.Get("Upgrade"), "websocket")
}

// probe returns when the other end stops answering.
func probe(ctx context.Context, conn *websocket.Conn) {
	for {
		select {
		case <-time.After(socketProbe):
		case <-ctx.Done():
			return
		}
		patience, cancel := context.WithTimeout(ctx, socketPatience)
		err := conn.Ping(patience)
		cancel()
		if err != nil {
			return
		}
	}
}

// relay sends a watch's updates until it ends or a write fails.
func relay(updates <-chan host.Update, pingEvery time.Duration, send sender) {
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	index := 0
	for err := error(nil); err == nil; {
		select {
		case <-ping.C:
			err = send.value("ping", index, nil)
		case u, open := <-updates:
			if !open {
				return
			}
			index, err = u.Frame.Index, send.update(u)
		}
	}
}

// start begins a stream, and each rematch. The latest frame follows it.
type start struct {
	Info info     `json:"info"` // keep its deal for requests
	Past []moment `json:"past"` // for a log, the last entries before that frame, as a spectator saw them
}

func (send sender) update(u host.Update) error {
	if u.Kind == host.Gone {
		return send.value("gone", struct{}{}, nil)
	}
	if u.Kind == host.Rearranged {
		described, err := infoOf(u.Info, u.Frame.View)
		return send.value("table", described, err)
	}
	if u.Kind == host.Started {
		described, err := infoOf(u.Info, u.Frame.View)
		past := make([]moment, len(u.Past))
		for i, entry := range u.Past {
			past[i] = momentOf(entry)
		}
		if err := send.value("start", start{described, past}, err); err != nil {
			return err
		}
	}
	f, err := frameOf(u.Frame)
	return send.value("frame", f, err)
}

// value sends a value unless making it gave an error.
func (send sender) value(event string, value any, err error) error {
	if err != nil {
		return err
	}
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	return send(event, data)
}

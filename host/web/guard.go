package web

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// contentPolicy lets the page load its own files and nothing else, and makes
// the browser refuse to turn any string into markup.
const contentPolicy = "default-src 'self'; base-uri 'none'; form-action 'none'; " +
	"frame-ancestors 'none'; object-src 'none'; require-trusted-types-for 'script'"

// guard refuses a request that another site could have caused.
func guard(hosts []string, next http.Handler) http.Handler {
	return handler(func(w http.ResponseWriter, r *http.Request) error {
		w.Header().Set("Content-Security-Policy", contentPolicy)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")
		w.Header().Set("Cache-Control", "no-store")
		if !expectedHost(r, hosts) {
			return refuse(http.StatusForbidden, "unexpected Host: to serve that name, pass it to -host")
		}
		if strings.HasPrefix(r.URL.Path, "/api/") && !sameOrigin(r) {
			return refuse(http.StatusForbidden, "requests from another origin are refused")
		}
		next.ServeHTTP(w, r)
		return nil
	})
}

// expectedHost defeats DNS rebinding: Host must be a loopback name, the
// address at which the request arrived, or one of the extra names.
func expectedHost(r *http.Request, extra []string) bool {
	name := nameOf(r.Host)
	if name == "localhost" || slices.Contains(extra, name) {
		return true
	}
	ip, err := netip.ParseAddr(name)
	if err != nil {
		return false
	}
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ok && local.AddrPort().Addr().Unmap() == ip
}

// nameOf returns the name in a Host header, spelled in one way.
func nameOf(host string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: host}).Hostname()), ".")
}

// hostNamed reads a name as a person may give it: with a port, or as a URL.
// It refuses what no browser would send.
func hostNamed(text string) (string, error) {
	address := strings.TrimSpace(text)
	if ip, err := netip.ParseAddr(address); err == nil {
		return ip.String(), nil
	}
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	u, err := url.Parse(address)
	unsendable := func(r rune) bool { return !strings.ContainsRune("abcdefghijklmnopqrstuvwxyz0123456789.-_:", r) }
	if err != nil || u.User != nil || strings.Trim(u.Path, "/") != "" || nameOf(u.Host) == "" || strings.ContainsFunc(nameOf(u.Host), unsendable) {
		return "", fmt.Errorf("%q is not a host name; want one such as box.local, in ASCII and with no wildcard", text)
	}
	return nameOf(u.Host), nil
}

// sameOrigin is stricter than [http.CrossOriginProtection], which lets any GET through.
func sameOrigin(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" && site != "same-origin" && site != "none" {
		return false
	}
	origin := r.Header.Get("Origin")
	if origin == "" || origin == "http://"+r.Host || origin == "https://"+r.Host {
		return true
	}
	// A proxy may pass Host on without its port, as nginx's stock settings do.
	u, err := url.Parse(origin)
	return err == nil && u.Host == r.Host+":"+u.Port() && needsNoPort(r)
}

// needsNoPort reports whether a request is safe from a page on another port of the same host.
func needsNoPort(r *http.Request) bool {
	switch {
	case r.Header.Get("Sec-Fetch-Site") == "same-origin":
		return true // but browsers say so only over HTTPS, or to localhost
	case isSocket(r):
		// A page can add no header to a socket. It needs a token, and plays no move.
		return r.Header.Get("X-Forwarded-For") != ""
	}
	// A browser sends this to another origin only if a preflight allows it, and none does.
	return r.Header.Get("Content-Type") == "application/json"
}

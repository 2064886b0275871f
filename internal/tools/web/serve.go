package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"lintel/internal/level"
	"lintel/internal/server/host"
	"lintel/internal/tools/site"
)

// requestTimeout is how long a visitor has to send a request.
const requestTimeout = 10 * time.Second

// Port is where a site is served.
type Port struct {
	Listener net.Listener
	// Names lists the public names of any proxy in front of the port.
	Names []string
}

// ServeRelay serves the client, and relays it to one game server, until ctx ends.
func ServeRelay(ctx context.Context, port Port, address string, options Options) error {
	routes, err := options.routes(site.Relay)
	if err != nil {
		return err
	}
	routes.Handle("GET /game", newRelay(address, options.Log))
	port.Listener = timeoutListener{port.Listener}
	return port.serve(ctx, routes, options.Log)
}

// ServeWorld serves the client and the atlas for a preview server, until ctx ends. Desktop clients that connect to
// the same port reach that server too.
func ServeWorld(ctx context.Context, port Port, preview *host.Running, options Options) error {
	routes, err := options.routes(site.Live)
	if err != nil {
		return err
	}
	game := newRelay(preview.Address.String(), options.Log)
	routes.Handle("GET /game", game)
	routes.Handle("GET /"+atlasName, &liveAtlas{options: options, preview: preview})
	port.Listener = sharePort(ctx, timeoutListener{port.Listener}, game.serveDesktop)
	return port.serve(ctx, routes, options.Log)
}

func (o Options) routes(mode site.Mode) (*http.ServeMux, error) {
	all, err := o.pageFiles(site.Manifest{Mode: mode})
	if err != nil {
		return nil, err
	}
	routes := http.NewServeMux()
	for name, data := range all {
		routes.Handle("GET /"+name, serveFile(name, data))
	}
	routes.Handle("GET /{$}", serveFile(indexName, all[indexName]))
	return routes, nil
}

// serveFile returns a handler for one file. It lets a browser cache the file for as long as its content stays the same.
func serveFile(name string, data []byte) http.HandlerFunc {
	tag := fmt.Sprintf(`"%x"`, sha256.Sum256(data))
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("ETag", tag)
		w.Header().Set("Cache-Control", "no-cache")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	}
}

func (p Port) serve(ctx context.Context, routes http.Handler, log *slog.Logger) error {
	web := &http.Server{
		Handler:     p.guard(routes),
		ReadTimeout: requestTimeout,
		IdleTimeout: stallTimeout,
		BaseContext: func(net.Listener) context.Context { return ctx },
		ErrorLog:    slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	defer context.AfterFunc(ctx, func() { _ = web.Close() })()
	if err := web.Serve(p.Listener); ctx.Err() == nil && !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// guard refuses requests that come from other sites' pages.
func (p Port) guard(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !p.answersTo(r.Host):
			http.Error(w, "This site does not go by that name. lintel web -host gives it one.", http.StatusForbidden)
		case !p.isOwnOrigin(r):
			http.Error(w, "Only this site's own page may use it.", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	}
}

// answersTo reports whether the port serves requests for a host name. On loopback it refuses unknown names, since any
// site can point its own name at loopback and so pass as the same origin.
func (p Port) answersTo(host string) bool {
	if address, ok := p.Listener.Addr().(*net.TCPAddr); ok && !address.IP.IsLoopback() {
		return true
	}
	name := (&url.URL{Host: host}).Hostname()
	_, err := netip.ParseAddr(name)
	return err == nil || strings.EqualFold(name, "localhost") || p.isNamed(name) || p.isNamed(host)
}

// isOwnOrigin reports whether a request comes from this site's own page. A request with no origin passes, since it is
// not from another site's script.
func (p Port) isOwnOrigin(r *http.Request) bool {
	if r.Header.Get("Origin") == "" {
		return true
	}
	origin, err := url.Parse(r.Header.Get("Origin"))
	return err == nil && (strings.EqualFold(origin.Host, r.Host) || p.isNamed(origin.Host))
}

func (p Port) isNamed(host string) bool {
	return slices.ContainsFunc(p.Names, func(name string) bool { return strings.EqualFold(name, host) })
}

// liveAtlas draws the atlas when it is asked for, if the world has changed.
type liveAtlas struct {
	options Options
	preview *host.Running

	mu    sync.Mutex
	world *level.World
	page  http.Handler
}

func (a *liveAtlas) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	page, err := a.current()
	if err != nil {
		http.Error(w, "Cannot draw the atlas: "+err.Error(), http.StatusInternalServerError)
		return
	}
	page.ServeHTTP(w, r)
}

func (a *liveAtlas) current() (http.Handler, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if world := a.preview.World(); world != a.world {
		html, err := a.options.drawAtlas(a.options.check(world))
		if err != nil {
			return nil, err
		}
		a.world = world
		a.page = serveFile(atlasName, html)
	}
	return a.page, nil
}

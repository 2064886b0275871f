package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	lintelnet "lintel/internal/net"
	"lintel/internal/server/host"
	"lintel/internal/tools/site"
	"lintel/internal/tools/web"
)

const defaultWebAddress = "127.0.0.1:8080"

// webJob is what the flags of lintel web ask for.
type webJob struct {
	web.Options
	output, dir, listen, server string
	names                       []string
	exclude                     []site.Pattern
	save                        *saveFlag
}

func webCommand() command {
	return command{
		name:    "web",
		summary: "puts the game in a browser",
		details: `With -o, it writes a static site of a world and its atlas, for any file host. Without, it serves the
same with live reload, and desktop clients can connect to that port too. With -server, it serves the
client alone, and relays it to that server.

A visitor gets only what a new player could get from GServer, and never a script's server-side part.

Examples:
  lintel web -o site -world levels
  lintel web -world levels -exclude 'staff_*' -exclude drafts
  lintel web -server example.com:14802`,
		define: func(flags *flag.FlagSet) action {
			var job webJob
			defineFolder(flags, "o", "write a static site to `DIR`", &job.output)
			defineFolder(flags, "world", "use the levels in `DIR`, and not the demo world", &job.dir)
			flags.Func("listen", "listen on `HOST:PORT` (default "+defaultWebAddress+")", func(s string) error {
				job.listen = s
				_, _, err := net.SplitHostPort(s)
				return err
			})
			flags.Func("server", "relay to the game server at `HOST:PORT`", func(s string) (err error) {
				job.server, err = lintelnet.ParseAddress(s, lintelnet.DefaultPort)
				return err
			})
			flags.Func("host", "also answer to this `NAME`, which a proxy in front goes by", func(s string) error {
				job.names = append(job.names, s)
				if s == "" || strings.Contains(s, "/") {
					return errors.New("want a name such as play.example.com")
				}
				return nil
			})
			flags.Func("exclude", "withhold the files and folders that fit a `PATTERN`; give it once for each",
				func(s string) error {
					pattern, err := site.ParsePattern(s)
					job.exclude = append(job.exclude, pattern)
					return err
				})
			job.save = defineSave(flags, saveAllUsage)
			defineStart(flags, &job.Start)
			defineLayout(flags, func(layout level.Layout) { job.Layout = layout })
			return func(ctx context.Context, sys system, _ arguments) error { return job.run(ctx, sys) }
		},
	}
}

func (j webJob) run(ctx context.Context, sys system) error {
	switch {
	case j.output != "" && (j.listen != "" || j.server != "" || j.names != nil):
		return usageError{errors.New("-o writes files, so -listen, -server and -host do not go with it")}
	case j.server != "" && (j.dir != "" || j.Start.Level != "" || j.exclude != nil):
		return usageError{errors.New("-world, -start and -exclude are for a world of your own, not for -server")}
	case *j.save != "" && (j.output != "" || j.server != ""):
		return usageError{errors.New("-save is for a live site; a static one saves in each browser, and a server for itself")}
	case sys.browserPart == nil:
		return errors.New("this lintel was built without its browser part; " +
			"build it with 'make web' or 'make install', or take it from a release's archive")
	}
	j.Client = sys.browserPart
	j.Log = sys.log
	if j.server != "" {
		j.Title = j.server
		return j.relay(ctx, sys)
	}
	j.Title = "The demo world"
	if j.dir != "" {
		j.Title = text.ShowPath(folderName(j.dir))
	}
	folder, err := j.openFolder(sys)
	if err != nil {
		return err
	}
	world, err := folder.World()
	if err != nil {
		folder.Close()
		return err
	}
	edition := site.NewEdition(world, site.NewScope(folder, j.exclude))
	if j.output != "" {
		defer folder.Close()
		return j.export(ctx, sys, edition)
	}
	return j.serve(ctx, sys, folder, edition)
}

// openFolder opens the world. If -world names a part of a server's folder, it opens the whole server, since the
// server's settings say what may be published.
func (j webJob) openFolder(sys system) (*level.Folder, error) {
	if j.dir == "" {
		return host.OpenFolder("")
	}
	return openWhole(sys, j.dir)
}

func (j webJob) export(ctx context.Context, sys system, edition *site.Edition) error {
	summary, err := web.Export(ctx, j.output, edition, j.Options)
	if err != nil {
		return fmt.Errorf("cannot write a site to %s: %w", text.ShowPath(j.output), err)
	}
	count := summary.Published
	wrote := fmt.Sprintf("wrote %s: %s and %s, %.1f MB in all\n", text.ShowPath(j.output),
		text.Count(count.Levels, "level"), text.Count(count.Weapons+count.Others, "other file"), float64(summary.Bytes)/1e6)
	printSummary(sys, wrote, summary)
	return nil
}

func (j webJob) serve(ctx context.Context, sys system, folder *level.Folder, first *site.Edition) error {
	summary, err := web.Survey(ctx, first, j.Options)
	if err != nil {
		folder.Close()
		return fmt.Errorf("cannot serve %s: %w", folder.Label, err)
	}
	folder.View = first.Follow()
	options := host.Options{Start: j.Start, Layout: j.Layout, Relayed: true, Log: j.Log}
	if options.Save, err = j.save.open(sys); err != nil {
		folder.Close()
		return err
	}
	preview, err := host.StartFolder(folder, "127.0.0.1:0", options)
	if err != nil {
		return err
	}
	defer preview.Close()
	port, err := j.openPort("this site admits everyone: anyone who can reach it can play")
	if err != nil {
		return err
	}
	const format = "serving %s on http://%s/\ndesktop clients join with: lintel play -server %[2]s -account NAME\n"
	printSummary(sys, fmt.Sprintf(format, folder.Label, port.Listener.Addr()), summary)
	err = web.ServeWorld(ctx, port, preview, j.Options)
	preview.Close()
	return errors.Join(err, preview.SaveErr())
}

func (j webJob) relay(ctx context.Context, sys system) error {
	port, err := j.openPort("without TLS in front of this relay, passwords cross the network unprotected")
	if err != nil {
		return err
	}
	fmt.Fprintf(sys.stdout, "relaying to %s on http://%s/\n", j.server, port.Listener.Addr())
	return web.ServeRelay(ctx, port, j.server, j.Options)
}

// openPort starts listening. It logs the warning if other computers can reach the port.
func (j webJob) openPort(warning string) (web.Port, error) {
	listener, err := host.Listen(cmp.Or(j.listen, defaultWebAddress))
	if err != nil {
		return web.Port{}, err
	}
	if address, ok := listener.Addr().(*net.TCPAddr); ok && !address.IP.IsLoopback() {
		j.Log.Warn(warning)
	}
	return web.Port{Listener: listener, Names: j.names}, nil
}

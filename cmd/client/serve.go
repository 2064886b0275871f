package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"net"

	"lintel/internal/base/text"
	"lintel/internal/server/host"
)

func serveCommand() command {
	return command{
		name:     "serve",
		argument: "[DIR]",
		summary:  "runs the preview server on a world folder, or on the demo world",
		details: `It admits everyone, and so listens on this computer only unless told otherwise. It remembers each player's
game by their account and password, until it stops or, with -save, for good.

Examples:
  lintel serve levels -save games.json
  lintel serve -listen :14900 -serverside -latency 200ms levels`,
		define: func(flags *flag.FlagSet) action {
			var options host.Options
			address := "127.0.0.1:14900"
			flags.Func("listen", "listen on `HOST:PORT` (default "+address+")", func(s string) error {
				address = s
				_, _, err := net.SplitHostPort(s)
				return err
			})
			definePreview(flags, &options)
			save := defineSave(flags, saveAllUsage)
			return func(ctx context.Context, sys system, args arguments) (err error) {
				if options.Save, err = save.open(sys); err != nil {
					return err
				}
				return serve(ctx, sys, args.first(), address, options)
			}
		},
	}
}

func serve(ctx context.Context, sys system, dir, address string, options host.Options) error {
	options.Log = sys.log
	running, err := host.Start(dir, address, options)
	if err != nil {
		return err
	}
	if !running.Address.IP.IsLoopback() {
		sys.log.Warn("this server admits everyone: anyone who can reach it can play, and read every file of the world")
	}
	fmt.Fprintf(sys.stdout, "serving %s on %s\n", text.ShowPath(cmp.Or(dir, "the demo world")), running.Address)
	<-ctx.Done()
	running.Close()
	return running.SaveErr()
}

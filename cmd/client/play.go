package main

import (
	"context"
	"flag"

	"lintel/internal/app"
)

func playCommand() command {
	return command{
		name: "play", summary: "opens the game",
		details: `With neither -server nor -world, it opens the demo world. F1 lists the keys.

Examples:
  lintel play -server example.com:14802 -account alice
  lintel play -world levels -start 'town.nw 30 30' -debug`,
		define: func(flags *flag.FlagSet) action {
			where := defineWhere(flags)
			debug := flags.Bool("debug", false, "start with the link overlay on")
			return func(ctx context.Context, sys system, _ string) error {
				if err := complete(where, sys); err != nil {
					return err
				}
				return app.Run(ctx, app.Config{Where: *where, Debug: *debug, Log: sys.log})
			}
		},
	}
}

package main

import (
	"context"
	"flag"

	"lintel/internal/app"
	"lintel/internal/media/content"
	"lintel/internal/play"
)

func replayCommand() command {
	return command{
		name:     "replay",
		argument: "FILE",
		summary:  "shows a recording again",
		details: `Space pauses, → steps one tick, holding ↑ winds forward, and Home starts again.
A recording has no password in it, but it does have all the chat, private messages too.

Examples:
  lintel play -world levels -record bug.rec
  lintel replay bug.rec
  lintel replay -headless bug.rec`,
		define: func(flags *flag.FlagSet) action {
			var assets string
			defineAssets(flags, &assets)
			headless := flags.Bool("headless", false,
				"print the events with no window, and exit 1 at the first tick that comes out differently")
			return func(ctx context.Context, sys system, args arguments) error {
				path := args.first()
				if err := checkAssets(assets); err != nil {
					return err
				}
				if !*headless {
					return openWindow(ctx, sys, app.Config{Recording: path, AssetsDir: assets})
				}
				replay, err := play.OpenReplay(path, content.Options{}, sys.log)
				if err != nil {
					return err
				}
				defer replay.Close()
				return replay.Print(ctx, sys.stdout)
			}
		},
	}
}

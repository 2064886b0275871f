package main

import (
	"context"
	"errors"
	"flag"
	"runtime"

	"lintel/internal/app"
	"lintel/internal/level"
	"lintel/internal/tools/explore"
)

func playCommand() command {
	return command{
		name:    "play",
		summary: "opens the game",
		details: `With neither -server nor -world, it opens the demo world. F1 lists the keys.
The demo and a folder save by themselves. With -start or -debug you start afresh, and that save is left alone.

Examples:
  lintel play -server example.com:14802 -account alice -assets my-art
  lintel play -world levels -start 'town.nw 30 30' -debug`,
		define: func(flags *flag.FlagSet) action {
			var target app.Target
			config := defineConfig(flags)
			save := defineSave(flags, saveOneUsage)
			flags.BoolVar(&target.Debug, "debug", false, "start with the link overlay on")
			defineAssets(flags, &config.Content.AssetsDir)
			flags.StringVar(&target.Tileset, "tileset", "",
				"draw tiles from this `FILE`: one on this computer, or else one of the server's")
			defineLayout(flags, func(layout level.Layout) {
				config.Layout = layout
				target.HasLayout = true
			})
			return func(ctx context.Context, sys system, _ arguments) error {
				if err := checkAssets(config.Content.AssetsDir); err != nil {
					return err
				}
				if err := completeConfig(config, *save, sys); err != nil {
					return err
				}
				isBuilder := config.Preview.Start.Level != "" || target.Debug
				target.AutoSave = config.IsOffline() && *save == "" && !isBuilder
				target.Config = *config
				return openWindow(ctx, sys, app.Config{Target: &target})
			}
		},
	}
}

func defineAssets(flags *flag.FlagSet, dir *string) {
	flags.StringVar(dir, "assets", "", "look in `DIR` for the images, ganis and sounds that the server lacks")
}

func checkAssets(dir string) error {
	if dir == "" {
		return nil
	}
	folder, err := level.OpenFolder(dir)
	if err == nil {
		folder.Close()
	}
	return err
}

// openWindow runs the window, with the user's folders, keyring and log, and with the explorer.
func openWindow(ctx context.Context, sys system, config app.Config) error {
	config.Platform = sys.platform
	config.Log = sys.log
	config.Explorer = explore.Run
	keepThreadsForFrames()
	err := app.Run(ctx, config)
	if errors.Is(err, app.ErrFailed) {
		return errReported
	}
	return err
}

// keepThreadsForFrames lets Go run more threads than there are processors. While the explorer keeps every processor
// busy, a frame then need not wait until Go interrupts a worker, which takes 10 ms or more. A lower limit that the user
// or a container has set is left alone.
func keepThreadsForFrames() {
	const spare = 2
	if runtime.GOMAXPROCS(0) == runtime.NumCPU() {
		runtime.GOMAXPROCS(runtime.NumCPU() + spare)
	}
}

package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"strings"

	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/play"
	"lintel/internal/route"
	"lintel/internal/tools/check"
)

func routeCommand() command {
	return command{
		name:     "route",
		argument: "DIR LEVEL [X Y]",
		several:  true,
		summary:  "prints the steps that walk from a world's start to a level",
		details: `The steps are for a new account, one to a line and at most one door each. They are played once before they
are printed. If there is no way, nothing is printed, standard error says how near it got and what stopped it, and
the status is 1.

Examples:
  lintel route levels cellar.nw
  lintel route -start 'town.nw 30 30' levels shop.nw 31.5 20
  lintel route levels cellar.nw | lintel walk -server localhost:14900 -account new -`,
		define: func(flags *flag.FlagSet) action {
			options := defineCheckOptions(flags)
			return func(ctx context.Context, sys system, args arguments) error {
				goal, err := parseGoal(args)
				if err != nil {
					return usageError{err}
				}
				return printRoute(ctx, sys, args[0], goal, *options)
			}
		},
	}
}

func parseGoal(args arguments) (goal route.Goal, err error) {
	switch len(args) {
	case 2:
		goal.Anywhere = true
	case 4:
		goal.Pos, err = level.ParsePosition(args[2] + " " + args[3])
	default:
		return goal, errors.New("route takes DIR LEVEL, or DIR LEVEL X Y")
	}
	goal.Level = text.Name(args[1])
	return goal, err
}

func printRoute(ctx context.Context, sys system, dir string, goal route.Goal, options check.Options) error {
	folder, err := openWhole(sys, dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	report, err := checkFolder(sys, folder, options)
	if err != nil {
		return err
	}
	start := options.Start
	if start.Level == "" {
		var hasStart bool
		start, hasStart = report.World.Start()
		if !hasStart {
			sys.log.Info(fmt.Sprintf("the world names no start, so the route begins in %s; -start sets another", start.Level))
		}
	}
	known := report.RoutesOnGServer()
	target := known.Level(goal.Level)
	if target == nil {
		return fmt.Errorf("cannot go to %s: %s", goal.Level, report.WhyAbsent(goal.Level))
	}
	goal.Level = target.Name
	lines, err := play.NewDirections(report.World, known, start, options.Layout).To(ctx, goal)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(sys.stdout, strings.Join(lines, "\n"))
	return err
}

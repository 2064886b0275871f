package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"

	"lintel/internal/base/text"
	"lintel/internal/tools/edit"
	"lintel/internal/tools/rename"
)

func renameCommand() command {
	return command{
		name:     "rename",
		argument: "DIR OLD NEW",
		several:  true,
		summary:  "renames a level or a map, and every use of it",
		details: `It changes links, maps, options, scripts, weapons, ganis, accounts, flags and saved NPCs, but not signs.
Stop the server first, or it will write the old name back into its accounts. If OLD is gone and NEW exists, it
only points the uses at NEW. If it is stopped, the world still works, and the same command finishes the job.

Examples:
  lintel rename -n levels house.nw inn.nw
  lintel rename levels house.nw inn.nw`,
		define: func(flags *flag.FlagSet) action {
			dry := flags.Bool("n", false, "only list what would change")
			return func(ctx context.Context, sys system, args arguments) error {
				if err := args.want("rename", "DIR", "OLD", "NEW"); err != nil {
					return err
				}
				folder, err := openWhole(sys, args[0])
				if err != nil {
					return err
				}
				defer folder.Close()
				return editWorld(ctx, sys, folder, func(editor *edit.Editor) error {
					return renameIn(sys, editor, args[1], args[2], *dry)
				})
			}
		},
	}
}

func renameIn(sys system, editor *edit.Editor, oldName, newName string, dry bool) error {
	plan, err := rename.Plan(editor, oldName, newName)
	if err == nil && editor.World.Options.ServerFolder {
		sys.log.Warn("the server must be stopped first: one that is running writes the old name back into its accounts")
	}
	if err == nil && !dry {
		err = plan.Apply()
	}
	if err != nil {
		return fmt.Errorf("cannot rename %s: %w", text.ShowPath(oldName), err)
	}
	out := bufio.NewWriter(sys.stdout)
	for _, note := range plan.Notes {
		fmt.Fprintln(out, note)
	}
	summary := "changed " + text.Count(len(plan.Notes), "use")
	if plan.Old.Path != "" {
		summary = fmt.Sprintf("renamed %s to %s, and %s", plan.Old.At(0), plan.New.At(0), summary)
	}
	if dry {
		summary = "without -n, this would have " + summary
	}
	fmt.Fprintln(out, summary)
	for _, where := range plan.Doubts {
		sys.log.Warn(where + ": the old name is left as it is; here it may not mean the level")
	}
	return out.Flush()
}

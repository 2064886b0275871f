package main

import (
	"context"
	"flag"
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is Lintel's version. packaging/dist.sh reads it from here to name archives.
const release = "0.1.0"

func versionCommand() command {
	return command{
		name:    "version",
		summary: "prints the version, for a bug report",
		details: "Example:\n  lintel version",
		define: func(*flag.FlagSet) action {
			return func(_ context.Context, sys system, _ arguments) error {
				platform := runtime.GOOS + "/" + runtime.GOARCH
				_, err := fmt.Fprintf(sys.stdout, "lintel %s (%s%s, %s)\n", release, commit(), runtime.Version(), platform)
				return err
			}
		},
	}
}

// commit returns the start of the version's details, such as "commit 5c53d84a, ", or "" if the build did not record its
// commit.
func commit() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return fmt.Sprintf("commit %.8s, ", setting.Value)
			}
		}
	}
	return ""
}

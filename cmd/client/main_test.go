package main

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"lintel/internal/app/platform/desktop"
	"lintel/internal/fixture"
)

type result struct {
	status         int
	stdout, stderr string
}

func wantResult(t *testing.T, got, want result) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(result{})); diff != "" {
		t.Error(diff)
	}
}

// lintel runs a command line, and fails the test if the password is printed.
func lintel(t *testing.T, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr bytes.Buffer
	env := map[string]string{passwordVariable: "hunter2"}
	status := run(t.Context(), args, system{
		stdin:    strings.NewReader(stdin),
		stdout:   &stdout,
		stderr:   &stderr,
		getenv:   func(name string) string { return env[name] },
		platform: desktop.Platform{SettingsDir: t.TempDir()},
	})
	if strings.Contains(stdout.String()+stderr.String(), "hunter2") {
		t.Error("the password was printed")
	}
	return result{status, stdout.String(), stderr.String()}
}

func TestWalkPrintsItsContract(t *testing.T) {
	t.Parallel()
	const steps = "wait 0.5\r\nup 6\r\nexpect house.nw\r\n"
	got := lintel(t, steps, "walk", "-world", fixture.ProvingDir(), "-start", "town.nw 29.5 16", "-")
	want := `{"event":"enter","level":"town.nw","x":29.5,"y":16,"waited_ms":0}
{"event":"enter","level":"house.nw","x":29.5,"y":36,"waited_ms":0}
{"event":"end","level":"house.nw","x":29.5,"y":31}
`
	wantResult(t, got, result{stdout: want})
}

// closedPort returns a loopback address that was listened on a moment ago.
func closedPort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	fixture.Must(t, err)
	fixture.Must(t, listener.Close())
	return listener.Addr().String()
}

// answering starts a server that answers one login with some bytes, and then closes. It returns the server's address.
func answering(t *testing.T, answer string) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	fixture.Must(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		if conn, err := listener.Accept(); err == nil {
			_, _ = conn.Read(make([]byte, 512))
			_, _ = io.WriteString(conn, answer)
			_ = conn.Close()
		}
	}()
	return listener.Addr().String()
}

func TestEachFailureGivesOneSentenceAndItsStatus(t *testing.T) {
	t.Parallel()
	proving := fixture.ProvingDir()
	remote := func(address string) []string {
		return []string{"walk", "-server", address, "-account", "a", "up 1"}
	}
	startAt := func(place, steps string) []string {
		return []string{"walk", "-world", proving, "-start", place, steps}
	}
	for want, c := range map[string]struct {
		status int
		args   []string
	}{
		"cannot reach 127.0.0.1:":           {1, remote(closedPort(t))},
		"without answering the login":       {1, remote(answering(t, ""))},
		"broken frame: unknown mode 9":      {1, remote(answering(t, "\x00\x01\x09"))},
		"the folder nowhere does not exist": {1, []string{"walk", "-world", "nowhere", "up 1"}},
		"is a file, not a folder":           {1, []string{"serve", "main.go"}},
		"it has no levels":                  {1, []string{"play", "-world", t.TempDir()}},
		"a.graal: it is no level": {
			1, []string{"walk", "-world", fixture.Files{"a.graal": "GIF89a"}.Dir(t), "up 1"},
		},
		"gone.nw: there is no such level": {1, startAt("gone.nw 1 1", "up 1")},
		"expected to be in cave.nw, but":  {1, startAt("town.nw 1 1", "expect cave.nw")},
		`there is no command "fly"`:       {2, []string{"fly"}},
		"not defined: -password":          {2, []string{"play", "-password", "x"}},
		"want the name of a file":         {2, []string{"walk", "-record", "-serverside", "up 1"}},
		"want a time such as 200ms":       {2, []string{"serve", "-latency", "200"}},
		"want a level and a position":     {2, []string{"walk", "-start", "town.nw", "up 1"}},
		"the versions are 2.22":           {2, []string{"walk", "-version", "9", "up 1"}},
		"-server needs -account":          {2, []string{"walk", "-server", "127.0.0.1", "up 1"}},
		"-server or -world, not both":     {2, []string{"walk", "-server", "127.0.0.1", "-world", ".", "up 1"}},
		"are for -world, not -server":     {2, []string{"walk", "-server", "127.0.0.1", "-serverside", "up 1"}},
		"walk needs 'STEPS'":              {2, []string{"walk"}},
		"-fast is for the demo":           {2, []string{"walk", "-fast", "-server", "a.test", "-account", "a", "up 1"}},
		"-save is for the demo":           {2, []string{"walk", "-save", "a", "-server", "a.test", "-account", "a", "up 1"}},
		"need a file each":                {2, []string{"walk", "-save", "a", "-record", "./a", "up 1"}},
		"-save is for a live site":        {2, []string{"web", "-save", "a", "-o", "site"}},
		"not defined: -sreverside":        {2, []string{"walk", "up 1", "-sreverside"}},
		"put quotes round":                {2, []string{"walk", "up", "1"}},
		`step "sideways 1"`:               {2, []string{"walk", "sideways 1"}},
	} {
		t.Run(want, func(t *testing.T) {
			got := lintel(t, "", c.args...)
			if got.status != c.status || !strings.Contains(got.stderr, want) || strings.Count(got.stderr, "\n") != 1 {
				t.Errorf("%q gives %+v, want status %d and one line", c.args, got, c.status)
			}
		})
	}
}

func TestHelpGoesToStandardOutput(t *testing.T) {
	for _, c := range commands() {
		t.Run(c.name, func(t *testing.T) {
			if got := lintel(t, "", "-h"); got.status != 0 || !strings.Contains(got.stdout, c.summary) {
				t.Errorf("the list of commands lacks it: %+v", got)
			}
			got := lintel(t, "", c.name, "-h")
			wantResult(t, got, lintel(t, "", "help", c.name))
			if !strings.Contains(got.stdout, "Example") {
				t.Errorf("its help has no example: %+v", got)
			}
		})
	}
}

func TestServeAdmitsAWalkerAndStopsOnRequest(t *testing.T) {
	t.Parallel()
	ctx, stop := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		args := []string{"serve", "-listen", "127.0.0.1:0", "-start", "cave.nw 30 30", fixture.ProvingDir()}
		status <- run(ctx, args, system{stdout: stdout, stderr: io.Discard})
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	fixture.Must(t, err)
	fields := strings.Fields(line)
	address := fields[len(fields)-1]
	if got := lintel(t, "", "walk", "-server", address, "-account", "a", "expect cave.nw"); got.status != 0 {
		t.Errorf("got %+v", got)
	}
	stop()
	if got := <-status; got != 0 {
		t.Errorf("serve exited with %d", got)
	}
}

func TestTheVersionIsGivenHoweverItIsAskedFor(t *testing.T) {
	for _, word := range []string{"version", "-version", "--version"} {
		if got := lintel(t, "", word); got.status != 0 || !strings.HasPrefix(got.stdout, "lintel "+release+" (") {
			t.Errorf("%s gives %+v", word, got)
		}
	}
}

package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/term"

	"lintel/internal/app/settings"
	"lintel/internal/base/text"
	"lintel/internal/level"
	"lintel/internal/net"
	"lintel/internal/net/packet"
	"lintel/internal/play"
	"lintel/internal/server/host"
)

const passwordVariable = "LINTEL_PASSWORD"

func defineStart(flags *flag.FlagSet, start *level.Place) {
	flags.Func("start", "start at `'LEVEL X Y'`, not at the world's own start", func(s string) (err error) {
		*start, err = level.ParsePlace(s)
		return err
	})
}

func defineLayout(flags *flag.FlagSet, set func(level.Layout)) {
	flags.Func("tileset-type", "the tileset's `layout`: 0 for classic, 1 for new-order", func(s string) error {
		if s != "0" && s != "1" {
			return errors.New("want 0 or 1")
		}
		set(level.Layout(s[0] - '0'))
		return nil
	})
}

func defineFolder(flags *flag.FlagSet, name, usage string, dir *string) {
	flags.Func(name, usage, func(s string) error {
		*dir = s
		if s == "" {
			return errors.New("want a folder")
		}
		return nil
	})
}

// saveFlag is the path that -save gives, or "".
type saveFlag string

func defineSave(flags *flag.FlagSet, usage string) *saveFlag {
	var path saveFlag
	flags.Func("save", usage, func(s string) error {
		path = saveFlag(s)
		return checkFileName(s)
	})
	return &path
}

// checkFileName refuses an empty name, and a name that starts with a dash. That is more likely the next flag, after a
// forgotten name.
func checkFileName(s string) error {
	if s == "" || s[0] == '-' {
		return errors.New("want the name of a file")
	}
	return nil
}

// open opens the save. It returns nil if the flag was not given.
func (path saveFlag) open(sys system) (*host.Save, error) {
	if path == "" {
		return nil, nil
	}
	return host.OpenSave(sys.platform, string(path))
}

const (
	saveOneUsage = "continue the game in `FILE`, if that exists, and keep it there; -start then only places a new game"
	saveAllUsage = "continue the players' games in `FILE`, if that exists, and keep them there"
)

// definePreview adds the flags of the preview server.
func definePreview(flags *flag.FlagSet, options *host.Options) {
	defineStart(flags, &options.Start)
	flags.BoolVar(&options.ServerSide, "serverside", false, "have the server handle links and signs, as GServer 4 does")
	flags.BoolVar(&options.AllWeapons, "all-weapons", false, "also give the weapons that the default account lacks")
	flags.Func("latency", "add this `time` to every round trip, such as 200ms", func(s string) (err error) {
		options.Latency, err = time.ParseDuration(s)
		if err != nil || options.Latency < 0 {
			return errors.New("want a time such as 200ms")
		}
		return nil
	})
}

// defineConfig adds the flags that choose a server or a folder.
func defineConfig(flags *flag.FlagSet) *play.Config {
	config := &play.Config{}
	const serverUsage = "connect to `HOST[:PORT]` (port " + net.DefaultPort + " by default, then " + net.SecondPort + ")"
	flags.Func("server", serverUsage, func(s string) (err error) {
		config.Server.Address, config.SecondAddress, err = net.ParseServer(s)
		return err
	})
	flags.StringVar(&config.Server.Account, "account", "",
		"log in as `NAME`; the password is $"+passwordVariable+", the keyring's, or is asked for")
	const versionUsage = "log in as this client `version` only (by default 2.22, or else one that the server allows)"
	flags.Func("version", versionUsage, func(s string) (err error) {
		config.Server.Version, err = packet.ParseVersion(s)
		config.KeepVersion = true
		return err
	})
	defineFolder(flags, "world", "play the levels in the folder `DIR`, on the preview server", &config.Dir)
	flags.Func("record", "record to `FILE`, for lintel replay; it holds the chat, but no password", func(s string) error {
		config.Record = s
		return checkFileName(s)
	})
	definePreview(flags, &config.Preview)
	return config
}

// completeConfig checks that the flags fit together, and finds the password or opens the save.
func completeConfig(config *play.Config, save saveFlag, sys system) (err error) {
	switch {
	case config.Server.Address == "" && config.Server.Account == "":
		config.Server.Account = "player"
	case config.Server.Address == "":
	case config.Dir != "":
		return usageError{errors.New("give -server or -world, not both")}
	case config.Preview != host.Options{}:
		return usageError{errors.New("-start, -serverside, -all-weapons and -latency are for -world, not -server")}
	case save != "":
		return usageError{errors.New("-save is for the demo or -world, since a server keeps its own accounts")}
	case config.Server.Account == "":
		return usageError{errors.New("-server needs -account NAME")}
	default:
		return findPassword(config, sys)
	}
	if save != "" && filepath.Clean(string(save)) == filepath.Clean(config.Record) {
		return usageError{errors.New("-save and -record need a file each")}
	}
	if config.Preview.Save, err = save.open(sys); config.Preview.Save != nil {
		warnOfOtherAccounts(config, sys)
	}
	return err
}

// warnOfOtherAccounts says so if a save has games, and none of them is the one that is about to be played.
func warnOfOtherAccounts(config *play.Config, sys system) {
	saved := config.Preview.Save.Game
	name := config.Server.Account
	if len(saved.Accounts) > 0 && saved.IndexOffline(text.Name(text.Encode(name))) < 0 {
		const other = "the save has no game of %q, so this is a new one; -account chooses another, such as %q"
		sys.log.Warn(fmt.Sprintf(other, name, text.Decode(string(saved.Accounts[0].Name))))
	}
}

func findPassword(config *play.Config, sys system) (err error) {
	login := &config.Server
	login.Password = sys.getenv(passwordVariable)
	if login.Password != "" {
		return nil
	}
	stored := settings.Peek(sys.platform.Settings())
	if known := stored.Server(login.Address); known.PasswordSaved && known.Account == login.Account {
		if saved, err := sys.platform.Keyring().Password(known.Login()); err == nil {
			login.Password = saved
			config.SecondAddress = "" // The second port may be another server, which must not get this password.
			return nil
		}
	}
	login.Password, err = askPassword(login.Account, sys)
	return err
}

func askPassword(account string, sys system) (string, error) {
	stdin, ok := sys.stdin.(*os.File)
	if !ok || !term.IsTerminal(int(stdin.Fd())) {
		return "", usageError{errors.New("there is no terminal to ask for the password on, so set " + passwordVariable)}
	}
	// In raw mode, Ctrl-C is an error from ReadPassword and not a signal, so the terminal is always restored.
	state, err := term.MakeRaw(int(stdin.Fd()))
	if err != nil {
		return "", err
	}
	defer func() { _ = term.Restore(int(stdin.Fd()), state) }()
	terminal := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{stdin, sys.stderr}, "")
	typed, err := terminal.ReadPassword(fmt.Sprintf("Password for %q (it is sent unencrypted): ", account))
	if err != nil {
		return "", errors.New("no password was given")
	}
	return typed, nil
}

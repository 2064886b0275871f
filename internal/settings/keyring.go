package settings

import "github.com/zalando/go-keyring"

// Keyring keeps passwords. Its calls may wait for the player to unlock it.
type Keyring interface {
	Password(server Server) (string, error)
	Save(server Server, password string) error
	Forget(server Server) error
}

// SystemKeyring is the Secret Service, the macOS keychain or the Windows credential manager.
type SystemKeyring struct{}

const service = "lintel"

func entryOf(server Server) string { return server.Account + "@" + server.Address }

// Password is the one that was saved for the server's account.
func (SystemKeyring) Password(server Server) (string, error) {
	return keyring.Get(service, entryOf(server))
}

// Save keeps a password.
func (SystemKeyring) Save(server Server, password string) error {
	return keyring.Set(service, entryOf(server), password)
}

// Forget removes a password.
func (SystemKeyring) Forget(server Server) error { return keyring.Delete(service, entryOf(server)) }

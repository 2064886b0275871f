package desktop

import (
	"github.com/zalando/go-keyring"

	"lintel/internal/app/platform"
)

// service is the name that the keyring files our passwords under.
const service = "lintel"

// Keyring returns the Secret Service, the macOS keychain or the Windows credential manager.
func (Platform) Keyring() platform.Keyring { return systemKeyring{} }

type systemKeyring struct{}

func (systemKeyring) Password(login string) (string, error) { return keyring.Get(service, login) }

func (systemKeyring) Save(login, password string) error { return keyring.Set(service, login, password) }

func (systemKeyring) Forget(login string) error { return keyring.Delete(service, login) }

package host

import (
	"crypto/pbkdf2"
	"crypto/sha256"
	"encoding/hex"
	"net"

	"lintel/internal/base/text"
	"lintel/internal/net/packet"
	"lintel/internal/server"
)

// keyRounds makes it slow to guess a password from a key in a save. It is a part of the save's format.
const keyRounds = 300_000

// loginOf turns a client's login into the server's. It derives a key from the password, which is not kept.
func (h *Host) loginOf(login packet.Login, from net.Addr) (server.Login, error) {
	salt := string(text.Name(login.Account).Key())
	rounds := 1 // With no save, the key never leaves this process.
	if kept := h.options.Save; kept != nil {
		salt = kept.Game.Salt + salt
		rounds = keyRounds
	}
	h.hashing.Lock()
	defer h.hashing.Unlock()
	key, err := pbkdf2.Key(sha256.New, login.Password, []byte(salt), rounds, sha256.Size)
	address, isTCP := from.(*net.TCPAddr)
	isOwner := isTCP && address.IP.IsLoopback() && !h.options.Relayed
	return server.Login{Account: login.Account, Key: hex.EncodeToString(key), MayClaim: isOwner}, err
}

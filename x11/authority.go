package x11

import (
	"encoding/binary"
	"net"
	"os"
	"path/filepath"
	"strconv"
)

const cookieProtocol = "MIT-MAGIC-COOKIE-1"

// The address families of an Xauthority file.
const (
	familyInternet  = 0
	familyInternet6 = 6
	familyLocal     = 256
	familyWild      = 65535
)

// authority is an entry of an Xauthority file.
type authority struct {
	family                            uint16
	address, number, protocol, cookie string
}

// parseAuthority returns the entries up to the first that is cut short.
func parseAuthority(data []byte) (entries []authority) {
	for len(data) >= 2 {
		e := authority{family: binary.BigEndian.Uint16(data)}
		data = data[2:]
		for _, field := range []*string{&e.address, &e.number, &e.protocol, &e.cookie} {
			if len(data) < 2 {
				return entries
			}
			end := 2 + int(binary.BigEndian.Uint16(data))
			if len(data) < end {
				return entries
			}
			*field, data = string(data[2:end]), data[end:]
		}
		entries = append(entries, e)
	}
	return entries
}

// opens reports whether the entry is for a display at peer, which is nil for a
// Unix socket. Loopback counts as local, since ssh files its cookie that way.
func (e authority) opens(number int, peer net.IP, hostname string) bool {
	if e.protocol != cookieProtocol || e.number != "" && e.number != strconv.Itoa(number) {
		return false
	}
	switch e.family {
	case familyLocal:
		return (peer == nil || peer.IsLoopback()) && e.address == hostname
	case familyInternet, familyInternet6:
		return peer != nil && peer.Equal(net.IP(e.address))
	}
	return e.family == familyWild
}

// findCookie returns the user's cookie for a display, or "".
func findCookie(a address, remote net.Addr) string {
	path := os.Getenv("XAUTHORITY")
	if home := os.Getenv("HOME"); path == "" && home != "" {
		path = filepath.Join(home, ".Xauthority")
	}
	data, _ := os.ReadFile(path) // with no file we go without, and the server decides
	hostname, _ := os.Hostname()
	var peer net.IP
	if tcp, ok := remote.(*net.TCPAddr); ok {
		peer = tcp.IP
	}
	for _, e := range parseAuthority(data) {
		if e.opens(a.number, peer, hostname) {
			return e.cookie
		}
	}
	return ""
}

package x11

import (
	"bufio"
	"net"
	"sync"

	"github.com/jezek/xgb"
)

// opGetInputFocus is the request after which xgb itself may wait for a reply.
const opGetInputFocus = 43

// wire is the socket as xgb sees it. It puts our cookie into the setup packet,
// and gathers a frame's requests into one write.
type wire struct {
	net.Conn
	in     *bufio.Reader
	cookie string

	mu        sync.Mutex // xgb writes from a goroutine of its own
	out       *bufio.Writer
	greeted   bool
	sincePing int
}

func newWire(socket net.Conn, cookie string) *wire {
	return &wire{Conn: socket, in: bufio.NewReader(socket), out: bufio.NewWriterSize(socket, 32<<10), cookie: cookie}
}

func (w *wire) Read(p []byte) (int, error) { return w.in.Read(p) }

// Write takes one whole request, as xgb gives them.
func (w *wire) Write(request []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.greeted {
		w.greeted = true
		_, err := w.Conn.Write(setupPacket(w.cookie))
		return len(request), err
	}
	w.sincePing++
	n, err := w.out.Write(request)
	if err == nil && request[0] == opGetInputFocus {
		w.sincePing = 0
		err = w.out.Flush()
	}
	return n, err
}

// flush sends what is gathered. A failure shows on the reading side too, which
// reports it.
func (w *wire) flush() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.out.Flush()
}

// needsPing reports whether many requests have gone by with no question among them.
func (w *wire) needsPing() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sincePing >= 256
}

func setupPacket(cookie string) []byte {
	protocol := cookieProtocol
	if cookie == "" {
		protocol = ""
	}
	packet := make([]byte, 12+xgb.Pad(len(protocol))+xgb.Pad(len(cookie)))
	packet[0] = 'l' // little-endian
	xgb.Put16(packet[2:], 11)
	xgb.Put16(packet[6:], uint16(len(protocol)))
	xgb.Put16(packet[8:], uint16(len(cookie)))
	copy(packet[12:], protocol)
	copy(packet[12+xgb.Pad(len(protocol)):], cookie)
	return packet
}

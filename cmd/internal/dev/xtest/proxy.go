package xtest

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/jezek/xgb"
)

const (
	firstTCPPort    = 6000
	opMapWindow     = 8
	opGetInputFocus = 43
	opBell          = 104
	isReply         = 1
	isGenericEvent  = 35
)

// Traffic is what a program has sent through a proxy.
type Traffic struct {
	Bytes, Requests, Bells int
	// RoundTrips counts the replies that the program waited for. Those that were
	// asked for together count once.
	RoundTrips   int
	Mapped, Last time.Time // when the first window was mapped, and the last request came
}

// Proxy is a display on loopback TCP that leads to a server, as ssh's does.
type Proxy struct {
	Display string

	delay time.Duration
	mu    sync.Mutex
	Traffic
	answered int          // the requests that had been sent at the last round trip
	syncs    map[int]bool // the GetInputFocus requests
	exact    bool
}

// Proxy starts a proxy that adds a delay to each round trip, half in each direction.
// One that is exact holds back the reply to each GetInputFocus for a while, to see
// whether the program goes on without it; that slows down those which do not.
func (s *Server) Proxy(delay time.Duration, exact bool) *Proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	s.must(err)
	s.t.Cleanup(func() { listener.Close() })
	p := &Proxy{Display: fmt.Sprint("127.0.0.1:", listener.Addr().(*net.TCPAddr).Port-firstTCPPort), delay: delay,
		syncs: map[int]bool{}, exact: exact}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			server, err := net.Dial("unix", "/tmp/.X11-unix/X"+strings.TrimPrefix(s.Display, ":"))
			if err != nil {
				client.Close()
				continue
			}
			go p.relay(client, server, p.readRequest)
			go p.relay(server, client, p.readResponse)
		}
	}()
	return p
}

// Seen returns the traffic so far.
func (p *Proxy) Seen() Traffic {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.Traffic
}

// Quiet waits until the program has sent nothing for a while, and returns the traffic so far.
func (p *Proxy) Quiet(while time.Duration) Traffic {
	for {
		before := p.Seen()
		time.Sleep(while)
		if p.Seen() == before {
			return before
		}
	}
}

// relay passes messages on in order, each after the delay. Those that came
// together go on together.
func (p *Proxy) relay(from, to net.Conn, read func(r *bufio.Reader, first bool) ([]byte, error)) {
	type parcel struct {
		data []byte
		due  time.Time
	}
	parcels := make(chan parcel, 1<<10)
	defer close(parcels)
	go func() {
		defer to.Close()
		for next := range parcels {
			time.Sleep(time.Until(next.due))
			to.Write(next.data)
		}
	}()
	r := bufio.NewReaderSize(from, 64<<10)
	var batch []byte
	for first := true; ; first = false {
		message, err := read(r, first)
		batch = append(batch, message...)
		if err != nil || r.Buffered() == 0 {
			parcels <- parcel{batch, time.Now().Add(p.delay / 2)}
			batch = nil
		}
		if err != nil {
			return
		}
	}
}

// take reads a message whose length follows from its first bytes.
func take(r *bufio.Reader, head int, length func(head []byte) int) ([]byte, error) {
	start, err := r.Peek(head)
	if err != nil {
		return nil, err
	}
	message := make([]byte, length(start))
	_, err = io.ReadFull(r, message)
	return message, err
}

func (p *Proxy) readRequest(r *bufio.Reader, first bool) ([]byte, error) {
	head, length := 4, func(h []byte) int {
		if words := xgb.Get16(h[2:]); words > 0 {
			return 4 * int(words)
		}
		big, _ := r.Peek(8) // BIG-REQUESTS
		return 4 * int(xgb.Get32(big[4:]))
	}
	if first {
		head, length = 12, func(h []byte) int { return 12 + xgb.Pad(int(xgb.Get16(h[6:]))) + xgb.Pad(int(xgb.Get16(h[8:]))) }
	}
	request, err := take(r, head, length)
	if err != nil {
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.Bytes, p.Last = p.Bytes+len(request), time.Now()
	if first {
		p.RoundTrips++
		return request, nil
	}
	p.Requests++
	switch request[0] {
	case opGetInputFocus:
		p.syncs[p.Requests] = true
	case opBell:
		p.Bells++
	case opMapWindow:
		if p.Mapped.IsZero() {
			p.Mapped = p.Last
		}
	}
	return request, nil
}

func (p *Proxy) readResponse(r *bufio.Reader, first bool) ([]byte, error) {
	response, err := take(r, 8, func(h []byte) int {
		switch {
		case first:
			return 8 + 4*int(xgb.Get16(h[6:]))
		case h[0] == isReply || h[0] == isGenericEvent:
			return 32 + 4*int(xgb.Get32(h[4:]))
		}
		return 32
	})
	if err != nil || first || response[0] != isReply {
		return response, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	request := p.Requests - int(uint16(p.Requests)-xgb.Get16(response[2:]))
	for waited := 0; p.exact && p.syncs[request] && p.Requests == request && waited < 200; waited++ {
		p.mu.Unlock()
		time.Sleep(time.Millisecond)
		p.mu.Lock()
	}
	if wentOn := p.syncs[request] && p.Requests > request; request > p.answered && !wentOn {
		p.RoundTrips, p.answered = p.RoundTrips+1, p.Requests
	}
	return response, nil
}

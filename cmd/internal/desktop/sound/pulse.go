package sound

import (
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/jfreymuth/pulse/proto"
)

const (
	pulsePatience = time.Second
	pulsePort     = "4713"
	fullVolume    = 0x10000
)

// pulse is a connection to PulseAudio or PipeWire. Sounds go into the server's
// sample cache, so silence costs nothing.
type pulse struct {
	client proto.Client
	conn   net.Conn
	cached map[Cue]bool
}

func dialAddress(address string) (net.Conn, error) {
	if _, rest, ok := strings.Cut(address, "}"); ok {
		address = rest
	}
	if path := strings.TrimPrefix(address, "unix:"); filepath.IsAbs(path) {
		return net.DialTimeout("unix", path, pulsePatience)
	}
	if scheme, rest, _ := strings.Cut(address, ":"); strings.HasPrefix(scheme, "tcp") {
		address = rest
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), pulsePort)
	}
	return net.DialTimeout("tcp", address, pulsePatience)
}

// dialPulse connects, and has lost called if the server goes away. The library's
// own Connect is of no use: it panics when a server hangs up during the greeting.
func dialPulse(lost func()) (*pulse, error) {
	p, err := &pulse{cached: map[Cue]bool{}}, errors.New("no sound server is named")
	found := findServer()
	for _, address := range found.addresses {
		if p.conn, err = dialAddress(address); err == nil {
			break
		}
	}
	if err != nil {
		return nil, err
	}
	p.client.Callback = func(message any) {
		if _, closed := message.(*proto.ConnectionClosed); closed {
			lost()
		}
	}
	p.client.SetTimeout(pulsePatience)
	p.client.Open(p.conn)

	cookie := make([]byte, 256)
	saved, _ := os.ReadFile(found.cookieFile)
	copy(cookie, saved)
	var reply proto.AuthReply
	if err := p.client.Request(&proto.Auth{Version: p.client.Version(), Cookie: cookie}, &reply); err != nil {
		return p, err
	}
	p.client.SetVersion(reply.Version)
	name := proto.PropList{"application.name": proto.PropListString("xparlor")}
	return p, p.client.Request(&proto.SetClientName{Props: name}, &proto.SetClientNameReply{})
}

func (p *pulse) play(s Cue) error {
	p.conn.SetWriteDeadline(time.Now().Add(pulsePatience))
	// The cache outlives us, so its names are a fixed few: one for each voice's single sound, and one for all runs.
	name, single := "xparlor-run", s == Cue{Voice: s.Voice, Times: 1}
	if single {
		name = fmt.Sprint("xparlor-", s.Voice)
	}
	if !p.cached[s] {
		if err := p.upload(name, s.samples()); err != nil {
			return err
		}
		if single {
			p.cached[s] = true
		}
	}
	return p.client.Request(&proto.PlaySample{SinkIndex: proto.Undefined, Volume: fullVolume, Name: name,
		Properties: proto.PropList{"media.role": proto.PropListString("game")}}, nil)
}

func (p *pulse) upload(name string, samples []byte) error {
	// PulseAudio files a sample under the stream's name, and PipeWire under one of these.
	names := proto.PropList{"event.id": proto.PropListString(name), "media.name": proto.PropListString(name)}
	var stream proto.CreateUploadStreamReply
	err := p.client.Request(&proto.CreateUploadStream{Name: name, Length: uint32(len(samples)),
		SampleSpec: proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 1, Rate: sampleRate},
		ChannelMap: proto.ChannelMap{proto.ChannelMono}, Properties: names}, &stream)
	if err != nil {
		return err
	}
	for chunk := range slices.Chunk(samples, 16<<10) {
		if err := p.client.Send(stream.StreamIndex, chunk); err != nil {
			return err
		}
	}
	return p.client.Request(&proto.FinishUploadStream{StreamIndex: stream.StreamIndex}, nil)
}

func (p *pulse) close() {
	if p != nil {
		p.conn.Close()
	}
}

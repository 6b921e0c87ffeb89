package x11

import (
	"context"
	"errors"
	"fmt"
	"net"
	"runtime"
	"strconv"
	"strings"
)

const firstTCPPort = 6000

// address is a display's name, taken apart.
type address struct {
	host           string // empty for a Unix socket
	socket         string
	number, screen int
}

func parseAddress(name string) (address, error) {
	colon := strings.LastIndexByte(name, ':')
	numberText, screenText, hasScreen := strings.Cut(name[colon+1:], ".")
	if !hasScreen {
		screenText = "0"
	}
	number, numberErr := strconv.ParseUint(numberText, 10, 31)
	screen, screenErr := strconv.ParseUint(screenText, 10, 8)
	if colon < 0 || numberErr != nil || screenErr != nil {
		return address{}, errors.New("not a name such as :0 or host:0.1")
	}
	a := address{number: int(number), screen: int(screen)}
	switch place := name[:colon]; {
	case strings.HasPrefix(place, "/"): // as launchd names XQuartz
		a.socket = place + ":" + numberText
	case place == "", place == "unix", strings.HasPrefix(place, "unix/"), strings.HasSuffix(place, "/unix"):
		a.socket = fmt.Sprint("/tmp/.X11-unix/X", number)
	default:
		a.host = strings.Trim(place[strings.IndexByte(place, '/')+1:], "[]")
	}
	return a, nil
}

func (a address) connect(ctx context.Context) (net.Conn, error) {
	dialer := net.Dialer{KeepAlive: -1}
	network, target := "unix", a.socket
	if a.socket == "" {
		network, target = "tcp", net.JoinHostPort(a.host, strconv.Itoa(firstTCPPort+a.number))
	}
	conn, err := dialer.DialContext(ctx, network, target)
	if err == nil {
		return conn, nil
	}
	if network == "unix" && runtime.GOOS == "linux" { // a sandbox may have only the abstract socket
		if conn, err := dialer.DialContext(ctx, network, "@"+target); err == nil {
			return conn, nil
		}
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return nil, fmt.Errorf("cannot connect to %s: %w", target, err)
}

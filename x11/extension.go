package x11

import (
	"fmt"

	"github.com/jezek/xgb"
)

// The extensions that we use where a server has them. None is needed.
const (
	extRender   = "RENDER"
	extKeyboard = "XKEYBOARD"
	extXinerama = "XINERAMA" // RandR answers it too, with its monitors
	extSync     = "SYNC"
)

// xgb's own way to learn an extension's events and errors takes a round trip for
// each, and writes to tables that other connections read. So the numbers that
// the protocol keeps for extensions are all entered once, here.
func init() {
	const firstEvent, firstError = 64, 128
	for n := firstEvent; n < firstError; n++ {
		xgb.NewEventFuncs[n] = func(packet []byte) xgb.Event { return extensionEvent(packet) }
	}
	for n := firstError; n < 256; n++ {
		xgb.NewErrorFuncs[n] = func(packet []byte) xgb.Error { return extensionError(packet) }
	}
}

type extensionEvent []byte

func (e extensionEvent) Bytes() []byte  { return e }
func (e extensionEvent) String() string { return fmt.Sprint("event ", e[0]) }

type extensionError []byte

func (e extensionError) SequenceId() uint16 { return xgb.Get16(e[2:]) }
func (e extensionError) BadId() uint32      { return xgb.Get32(e[4:]) }
func (e extensionError) Error() string {
	return fmt.Sprintf("error %d in request %d.%d", e[1], e[10], xgb.Get16(e[8:]))
}

package machine

import (
	"sync"
	"sync/atomic"

	"pinaka-go/explore/internal/object"
)

// Brake lets another goroutine keep machines waiting, so that they allocate nothing meanwhile.
// The zero Brake is off.
type Brake struct {
	on    atomic.Bool
	mutex sync.RWMutex
}

// Hold keeps the machines at their next statement until meanwhile has returned.
func (b *Brake) Hold(meanwhile func()) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.on.Store(true)
	defer b.on.Store(false)
	meanwhile()
}

// checkDeadline waits for the brake, and cuts the path if the machine's context has ended.
func (m *Machine) checkDeadline() {
	if m.stopped.Load() || m.Options.Brake.on.Load() {
		m.halt()
	}
}

func (m *Machine) halt() {
	brake := &m.Options.Brake.mutex
	brake.RLock()
	defer brake.RUnlock()
	if m.ctx.Err() != nil {
		panic(object.Cut{Kind: object.Stopped, Why: "the search was stopped"})
	}
}

func (h host) CheckDeadline() { h.m.checkDeadline() }

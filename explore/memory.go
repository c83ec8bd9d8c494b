package explore

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	"pinaka-go/incremental"
)

// memoryTick is how often memory is measured.
const memoryTick = 10 * time.Millisecond

// outOfMemory is the cause of a context that ended at so many bytes.
type outOfMemory int64

func (limit outOfMemory) Error() string {
	return fmt.Sprintf("the search needs more than %d MB", max(limit>>20, 1))
}

func ranOutOfMemory(ctx context.Context) bool { return errors.As(context.Cause(ctx), new(outOfMemory)) }

// watchMemory returns a context that ends once the process needs more than limit bytes, if that is positive.
func (s *supervisor) watchMemory(ctx context.Context, limit int64) context.Context {
	if limit <= 0 {
		return ctx
	}
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		ticker := time.NewTicker(memoryTick)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
			}
			if memoryInUse() > limit {
				s.brake.Hold(func() {
					// Some of it is garbage. With less than a quarter to spare, we would do little but collect.
					if runtime.GC(); memoryInUse() > limit/4*3 {
						cancel(outOfMemory(limit))
					}
				})
			}
		}
	}()
	return ctx
}

// memoryInUse counts the whole process: Go's objects and stacks, and what Z3 holds.
func memoryInUse() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/heap/stacks:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64()+samples[1].Value.Uint64()) + incremental.MemoryInUse()
}

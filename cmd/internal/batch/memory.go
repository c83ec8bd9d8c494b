package batch

import (
	"context"
	"sync"
	"sync/atomic"

	"pinaka-go/cmd/internal/report"
	"pinaka-go/explore"
)

// TakingTurnsForMemory repeats, alone, an analysis that ran out of memory beside others.
// They share one heap, so it may not be the one that filled it.
func TakingTurnsForMemory(analyse Analysis) Analysis {
	var heap sync.RWMutex
	var begun, ended atomic.Int64
	shared := func(ctx context.Context, target explore.Target, options explore.Options) (entry *report.Entry, alone bool, err error) {
		heap.RLock()
		defer heap.RUnlock()
		defer ended.Add(1)
		endedBefore := ended.Load()
		begun.Add(1)
		entry, err = analyse(ctx, target, options)
		return entry, begun.Load() == endedBefore+1, err
	}
	return func(ctx context.Context, target explore.Target, options explore.Options) (*report.Entry, error) {
		entry, alone, err := shared(ctx, target, options)
		if err != nil || alone || !entry.Stats.OutOfMemory || entry.Verdict != explore.Unknown {
			return entry, err
		}
		heap.Lock()
		defer heap.Unlock()
		if ctx.Err() != nil {
			return entry, nil
		}
		return analyse(ctx, target, options)
	}
}

// Package parallel spreads work over the processors.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls work once for each number from 0 to n-1, on several goroutines, and returns when all the calls have.
// It starts no more goroutines than there are processors, so a program can keep threads free by raising GOMAXPROCS.
func Each(n int, work func(i int)) { EachSparing(0, n, work) }

// EachSparing is Each, but leaves some processors to other work, as long as it has one itself.
func EachSparing(spared, n int, work func(i int)) {
	var next atomic.Int64
	var group sync.WaitGroup
	for range max(min(runtime.GOMAXPROCS(0), runtime.NumCPU())-spared, 1) {
		group.Go(func() {
			for {
				i := int(next.Add(1)) - 1
				if i >= n {
					return
				}
				work(i)
			}
		})
	}
	group.Wait()
}

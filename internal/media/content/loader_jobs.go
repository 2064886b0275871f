package content

import (
	"context"
	"runtime/debug"

	"lintel/internal/level"
)

const (
	// maxJobs and maxJobBytes bound the work that waits for the loader.
	maxJobs     = 256
	maxJobBytes = 2 * level.MaxFileSize
	// workersPerQueue is more than one, so that other files can pass a slow one.
	workersPerQueue = 2
	// maxUnappliedBytes limits the memory in waiting results. After a larger result, a worker takes no new job until the
	// game has applied that result.
	maxUnappliedBytes = 256 << 10
)

// job is slow work for one entry.
type job struct {
	work func() result
	// after is closed when the entry's previous job is done, so that an older copy never replaces a newer one.
	after <-chan struct{}
	done  chan struct{}
}

// result is what a job produces: the size of what it decoded, and a function to run on the game's goroutine.
type result struct {
	bytes int
	apply func()
}

// jobs hands work to the workers. Sounds, which can take seconds to decode, have a queue of their own.
type jobs struct {
	sounds, others chan job
	results        chan func()
	// inline is set if there are no workers, and each job is done as it is started.
	inline bool
	// open counts the jobs whose results have not been applied, and bytes is the size of the data that those jobs hold.
	open, bytes int
}

// newJobs starts the workers, unless the work is to be done inline.
func newJobs(ctx context.Context, inline bool) *jobs {
	j := &jobs{inline: inline, results: make(chan func(), maxJobs)}
	if inline {
		return j
	}
	j.sounds = make(chan job, maxJobs)
	j.others = make(chan job, maxJobs)
	for range workersPerQueue {
		go j.serve(ctx, j.sounds)
		go j.serve(ctx, j.others)
	}
	return j
}

func (j *jobs) serve(ctx context.Context, queue <-chan job) {
	for ctx.Err() == nil {
		select {
		case next := <-queue:
			j.run(ctx, next)
		case <-ctx.Done():
		}
	}
}

func (j *jobs) run(ctx context.Context, next job) {
	if next.after != nil {
		<-next.after
	}
	outcome := next.work()
	applied := make(chan struct{})
	j.results <- func() { // This never blocks, since the channel has room for every job's result.
		outcome.apply()
		close(applied)
	}
	close(next.done)
	bytes := outcome.bytes
	if bytes > maxUnappliedBytes {
		select {
		case <-applied:
		case <-ctx.Done():
		}
	}
	if bytes > hugeBytes { // Otherwise Go would let the garbage grow as large as the live heap.
		debug.FreeOSMemory()
	}
}

// start queues work for an entry. bytes is the size of the data that the job holds until its result is applied.
func (j *jobs) start(e *entry, bytes int, work func() result) {
	j.open++
	j.bytes += bytes
	next := job{after: e.lastJob, done: make(chan struct{})}
	next.work = func() result {
		outcome := work()
		return result{outcome.bytes, func() {
			j.open--
			j.bytes -= bytes
			outcome.apply()
		}}
	}
	if j.inline {
		j.results <- next.work().apply
		return
	}
	e.lastJob = next.done
	if isSound(e.name) {
		j.sounds <- next
	} else {
		j.others <- next
	}
}

func (j *jobs) applyResults() {
	for range len(j.results) {
		apply := <-j.results
		apply()
	}
}

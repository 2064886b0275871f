package content

import (
	"errors"

	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
	"lintel/internal/text"
)

// Tick takes the server's packets. It returns the requests to send, and any .gmap files that have come,
// which the caller passes to the game.
func (l *Library) Tick(packets []packet.FromServer) (requests []packet.FromClient, gmaps []File) {
	l.now++
	l.broken = nil
	l.changed = nil
	for len(l.results) > 0 {
		finish := <-l.results
		finish()
	}
	for _, p := range packets {
		switch p := p.(type) {
		case packet.FileUpToDate:
			l.answered(p.Name)
		case packet.File:
			l.requests.progress(l.now)
		}
		file, ended := l.downloads.Receive(p)
		if !ended {
			continue
		}
		if file.Name.IsMap() {
			gmaps = append(gmaps, file)
		} else {
			l.receive(file)
		}
	}
	for _, name := range l.requests.overdue(l.now) {
		l.answered(name)
	}
	if l.bytes > MaxDecodedBytes {
		l.dropOldest()
	}
	return l.requests.next(l.now), gmaps
}

func (l *Library) startJob(bytes int, work job) {
	l.openJobs++
	l.jobBytes += bytes
	l.jobs <- func(loader *loader) func() {
		finish := work(loader)
		broken := loader.broken
		loader.broken = nil
		return func() {
			l.broken = append(l.broken, broken...)
			l.openJobs--
			l.jobBytes -= bytes
			finish()
		}
	}
}

func (l *Library) search(e *entry) {
	l.startJob(0, func(loader *loader) func() {
		cached, file := loader.fromCache(e.name)
		own := loader.fromFolder(e.name)
		return func() {
			if !e.sources[fromServer].exists() {
				l.set(e, fromServer, cached)
			}
			l.set(e, fromFolder, own)
			if l.options.Offline {
				e.pending = false
				return
			}
			if cached.exists() {
				l.requests.add(e.name, dialect.AskIfChanged(packet.UpdateFile{Changed: file.Changed, Name: e.name}))
			} else {
				l.requests.add(e.name, packet.WantFile{Name: e.name})
			}
		}
	})
}

func (l *Library) answered(name text.Name) {
	l.requests.done(name)
	if e := l.entries[name.Key()]; e != nil {
		e.pending = false
	}
}

func (l *Library) receive(file File) {
	l.requests.done(file.Name)
	if l.options.Offline {
		l.find(file.Name)
	}
	e := l.entries[file.Name.Key()]
	if e == nil || l.openJobs == maxJobs || l.jobBytes+len(file.Data) > maxJobBytes {
		return
	}
	l.startJob(len(file.Data), func(loader *loader) func() {
		a := loader.fromServer(file)
		return func() {
			// A file that is being saved comes half written, so a broken one leaves the last good one.
			if a.exists() || errors.Is(file.Err, ErrMissing) {
				l.set(e, fromServer, a)
				l.changed = append(l.changed, e.name)
			}
			e.pending = false
		}
	})
}

// Reconnected starts again with a new connection, on which every file is checked anew when it is next used.
func (l *Library) Reconnected() {
	l.downloads = Downloads{}
	l.requests = newRequests()
	for _, e := range l.entries {
		e.searched = false
	}
}

// Progress is the large file that is coming, and how much of it has, from 0 to 1.
func (l *Library) Progress() (name text.Name, done float64, ok bool) {
	file := l.downloads.latest
	if file == nil || file.size <= 0 || file.Err != nil {
		return "", 0, false
	}
	return file.Name, float64(len(file.Data)) / float64(file.size), true
}

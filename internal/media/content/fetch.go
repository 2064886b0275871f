package content

import (
	"errors"

	"lintel/internal/base/geom"
	"lintel/internal/base/text"
	"lintel/internal/net/dialect"
	"lintel/internal/net/packet"
)

// Tick handles one tick's packets from the server. It returns the requests to send, and the gmaps and bigmaps that have
// arrived, which the caller passes to the game.
func (l *Library) Tick(packets []packet.FromServer) (requests []packet.FromClient, gmaps []File) {
	l.now++
	l.broken = nil
	l.changed = nil
	l.jobs.applyResults()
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
		if file.Name.IsMap() || file.Name.Ext() == ".txt" {
			gmaps = append(gmaps, file)
		} else {
			l.receive(file)
		}
	}
	for _, late := range l.requests.overdue(l.now) {
		l.answered(late.name)
	}
	if l.now%geom.Second == 0 {
		l.dropOldNames()
		l.retryWaiting()
	}
	return l.requests.next(l.now), gmaps
}

// HoldRequests stops Tick from asking for more files while hold is true.
func (l *Library) HoldRequests(hold bool) { l.requests.held = hold }

func (l *Library) report(broken error) {
	if broken != nil {
		l.log.Warn(broken.Error())
		l.broken = append(l.broken, broken)
	}
}

func (l *Library) search(e *entry) {
	l.jobs.start(e, 0, func() result {
		cached, file := l.loader.fromCache(e.name)
		own, err := l.loader.fromFolder(e.name)
		var ask packet.FromClient = packet.WantFile{Name: e.name}
		if cached.exists() {
			ask = dialect.AskIfChanged(packet.UpdateFile{Changed: file.Changed, Name: e.name})
		}
		return result{cached.bytes + own.bytes, func() {
			l.report(err)
			if !e.sources[fromServer].exists() {
				l.keep(e, fromServer, cached)
			}
			l.keep(e, fromFolder, own)
			// The file had been given up on, perhaps for lack of room, so its users must look again.
			if !e.pending && (cached.exists() || own.exists()) {
				l.changed = append(l.changed, e.name)
			}
			if l.options.Offline {
				e.pending = false
			} else {
				l.requests.add(e.name, ask)
			}
		}}
	})
}

func (l *Library) answered(name text.Name) {
	l.requests.done(name, 0, l.now)
	if e := l.entries[name.Key()]; e != nil {
		e.pending = false
	}
}

func (l *Library) receive(file File) {
	l.requests.done(file.Name, len(file.Data), l.now)
	if l.options.Offline {
		l.find(file.Name)
	}
	e := l.entries[file.Name.Key()]
	if e == nil {
		return
	}
	if l.jobs.open == maxJobs || l.jobs.bytes+len(file.Data) > maxJobBytes {
		e.searched = false // The loader is full, so the file is dropped, and asked for again when it is next used.
		return
	}
	l.jobs.start(e, len(file.Data), func() result {
		a, err := l.loader.fromServer(file)
		// A file that is being saved can arrive half written, so a broken copy does not replace the last good one.
		replaces := a.exists() || errors.Is(file.Err, ErrMissing)
		return result{a.bytes, func() {
			l.report(err)
			if replaces {
				l.keep(e, fromServer, a)
				l.changed = append(l.changed, e.name)
			}
			e.pending = false
		}}
	})
}

// Reconnected resets the library for a new connection. Each file is checked with the server again when next used.
func (l *Library) Reconnected() {
	l.downloads = Downloads{}
	l.requests = newRequests()
	for _, e := range l.entries {
		e.searched = false
	}
}

// Progress returns the name of the large file that is being downloaded, and the fraction that has arrived.
func (l *Library) Progress() (name text.Name, done float64, ok bool) {
	file := l.downloads.latest
	if file == nil || file.size <= 0 || file.Err != nil {
		return "", 0, false
	}
	return file.Name, float64(len(file.Data)) / float64(file.size), true
}

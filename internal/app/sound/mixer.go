package sound

import (
	"slices"

	"lintel/internal/base/text"
	"lintel/internal/media/content"
)

// maxVoices is how many sounds may play at once, besides the loops and the music.
const maxVoices = 12

// mixer keeps track of the sounds that are playing.
type mixer struct {
	speaker             Speaker
	volume, musicVolume float64
	playing             []*playing
	// looped names the sounds that were wanted as loops on the last tick, and that have been started.
	looped []text.Name
}

type playing struct {
	Voice
	name            text.Name
	loudness        float64
	isMusic, looped bool
}

// adjust sets the speaker and the volumes, both for the sounds that are playing and for later ones.
func (m *mixer) adjust(speaker Speaker, volume, musicVolume float64) {
	m.speaker = speaker
	m.playing = slices.DeleteFunc(m.playing, func(p *playing) bool { return !p.IsPlaying() })
	if volume == m.volume && musicVolume == m.musicVolume {
		return
	}
	m.volume = volume
	m.musicVolume = musicVolume
	for _, p := range m.playing {
		p.SetVolume(m.volumeOf(p))
	}
}

func (m *mixer) volumeOf(p *playing) float64 {
	if p.isMusic {
		return m.volume * m.musicVolume * p.loudness
	}
	return m.volume * p.loudness
}

func (m *mixer) play(name text.Name, sound content.Sound, loudness float64) {
	if sound.IsMusic || len(m.playing) < maxVoices+len(m.looped) {
		m.start(&playing{name: name, loudness: loudness}, sound)
	}
}

// start starts a sound, and reports whether it is now playing. New music replaces the old, but the same music is not
// restarted, since each level of a town may ask for it.
func (m *mixer) start(p *playing, sound content.Sound) (started bool) {
	p.isMusic = sound.IsMusic
	isSame := func(other *playing) bool { return other.name.Is(p.name) && (other.looped || !p.looped) }
	switch {
	case sound.Data == nil:
		return false
	case p.isMusic && slices.ContainsFunc(m.playing, isSame):
		return true
	case p.isMusic:
		m.stop(func(other *playing) bool { return other.isMusic })
	}
	p.Voice = m.speaker.Play(&Samples{Sound: sound, Looped: p.looped}, m.volumeOf(p))
	if p.Voice != nil {
		m.playing = append(m.playing, p)
	}
	return p.Voice != nil
}

// loop starts the loops that are newly wanted, and stops the loops that no longer are. Looped music plays on.
func (m *mixer) loop(wanted []text.Name, library *content.Library) {
	isWanted := func(name text.Name) bool { return slices.ContainsFunc(wanted, name.Is) }
	m.stop(func(p *playing) bool { return p.looped && !p.isMusic && !isWanted(p.name) })
	m.looped = slices.DeleteFunc(m.looped, func(name text.Name) bool { return !isWanted(name) })
	for _, name := range wanted {
		isNew := !slices.ContainsFunc(m.looped, name.Is)
		if isNew && m.start(&playing{name: name, loudness: 1, looped: true}, library.Sound(name)) {
			m.looped = append(m.looped, name)
		}
	}
}

func (m *mixer) stop(unwanted func(*playing) bool) {
	m.playing = slices.DeleteFunc(m.playing, func(p *playing) bool {
		if !unwanted(p) {
			return false
		}
		p.Pause()
		return true
	})
}

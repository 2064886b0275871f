package sound

import "github.com/ebitengine/purego"

// silenceALSA keeps libasound from filling the terminal with complaints when there is no sound card.
func silenceALSA() {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(library, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}

package gs1

import (
	"fmt"
	"strings"
	"testing"
)

func TestTokensCountAgainstTheMemoryOfAllScripts(t *testing.T) {
	program := testLanguage().Parse("setstring this.s,a a; for (i=0;i<13;i++) setstring this.s,#s(this.s) #s(this.s);" +
		"tokenize #s(this.s); sleep 9;").Compile()
	var m Machine
	var hosts []*testHost
	for range 4000 {
		host := newHost()
		hosts = append(hosts, host)
		thread := m.Start(program, host, nil)
		if err := thread.Run(MaxSteps).Err; err != nil {
			if !strings.Contains(err.Cause, "would hold more than 32 MiB") {
				t.Error(err)
			}
			break
		}
	}
	const tokenBytes = 16 * 16384
	if len(hosts) > MaxBytes/tokenBytes {
		t.Errorf("%d scripts kept their tokens", len(hosts))
	}
	for _, host := range hosts {
		m.Release(host.This())
	}
	m.Release(&m.Level)
	if m.bytes != 0 {
		t.Errorf("%d bytes are still counted", m.bytes)
	}
}

func TestWithBlocksLieOnlySoDeep(t *testing.T) {
	source := "function f() { with (npcs[0]) with (npcs[1]) f(); } f();"
	got := run(&Machine{}, source, MaxSteps)
	if !strings.Contains(fmt.Sprint(got.Err), "with blocks lie more than 100 deep") {
		t.Errorf("got %v", got)
	}
}

//go:build !linux

package sound

func hushALSA() {}

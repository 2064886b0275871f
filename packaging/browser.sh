#!/usr/bin/env bash
# Builds the browser part into a folder: the client as WebAssembly, and Go's script that starts it.
set -euo pipefail
cd "$(dirname "$0")/.."
go=${GO:-go}
mkdir -p "$1"
GOOS=js GOARCH=wasm CGO_ENABLED=0 "$go" build -trimpath -ldflags=-s -o "$1/client.wasm" ./cmd/browser
# The page unpacks it. A name that ends in .gz would have some hosts unpack it first.
gzip -9 -n <"$1/client.wasm" >"$1/client.bin"
rm "$1/client.wasm"
install -m 644 "$("$go" env GOROOT)/lib/wasm/wasm_exec.js" "$1"

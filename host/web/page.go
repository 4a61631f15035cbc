// Package web serves the page.
package web

import "embed"

// Page is the browser's side.
//
//go:embed page
var Page embed.FS

package cli

import (
	"os"
	"path/filepath"
	"runtime"
)

// StoreFile is the one file in a server's data folder.
const StoreFile = "tables.db"

// DataFolder is where the system keeps a user's application data, or "" if
// there is no such place.
func DataFolder() string {
	base, err := os.UserConfigDir()
	if runtime.GOOS != "windows" && runtime.GOOS != "darwin" {
		base, err = os.UserHomeDir()
		base = filepath.Join(base, ".local", "share")
		if chosen := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(chosen) {
			base, err = chosen, nil
		}
	}
	if err != nil {
		return ""
	}
	return filepath.Join(base, "heistgames")
}

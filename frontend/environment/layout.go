package environment

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"pinaka-go/frontend/paths"
)

// configFile marks a virtual environment, and names the installation under it (PEP 405).
const configFile = "pyvenv.cfg"

// read finds the environment of an interpreter or a folder.
func read(path string, mayStart bool) (Environment, error) {
	if _, err := os.Stat(path); err != nil {
		return Environment{}, err
	}
	if paths.IsFolder(path) {
		if paths.IsFile(filepath.Join(path, configFile)) {
			return readVirtual(path)
		}
		return readInstallation(path, "")
	}
	if top := filepath.Dir(filepath.Dir(path)); paths.IsFile(filepath.Join(top, configFile)) {
		return readVirtual(top)
	}
	found, err := readBeside(path)
	switch {
	case err == nil:
		return found, nil
	case !mayStart:
		return found, fmt.Errorf("%s: %w", path, errNotStarted)
	}
	interpreter, err := ask(path)
	if err != nil {
		return found, err
	}
	return read(interpreter, false)
}

// ask has a launcher say which interpreter it starts.
func ask(launcher string) (string, error) {
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, launcher, "-I", "-S", "-c", "import sys; sys.stdout.buffer.write(sys.executable.encode('utf-8', 'surrogateescape'))")
	// In the project's folder, a file such as .tool-versions could send a launcher to a program of the project's.
	cmd.Dir, cmd.WaitDelay = string(filepath.Separator), time.Second
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("asking %s for its library: %w", launcher, err)
	}
	return string(out), nil
}

// readBeside finds the installation that an interpreter is part of.
func readBeside(interpreter string) (Environment, error) {
	interpreter = paths.Resolved(interpreter)
	return readInstallation(filepath.Dir(filepath.Dir(interpreter)), filepath.Base(interpreter))
}

// readInstallation reads the one under a prefix. A name such as python3.12 picks among several.
func readInstallation(prefix, name string) (Environment, error) {
	libraries := slices.DeleteFunc(versionFolders(prefix), func(folder string) bool {
		return !paths.IsFile(filepath.Join(folder, "os.py")) || versionIn(name) != Version{} && versionIn(name) != versionIn(filepath.Base(folder))
	})
	if len(libraries) == 0 || versionIn(filepath.Base(libraries[0])) != versionIn(filepath.Base(libraries[len(libraries)-1])) {
		return Environment{}, fmt.Errorf("%s has no %s, nor one lib/python3.N with CPython's library", prefix, configFile)
	}
	found := Environment{Version: versionIn(filepath.Base(libraries[0])), Library: libraries[0]}
	release := "python" + found.Version.String()
	if home, err := os.UserHomeDir(); err == nil {
		found.addSite(filepath.Join(home, ".local", "lib", release, "site-packages"))
	}
	for _, folder := range []string{"local/lib/" + release + "/dist-packages", "lib/python3/dist-packages"} { // Debian's
		found.addSite(filepath.Join(prefix, folder))
	}
	for _, folder := range versionFolders(prefix) {
		if versionIn(filepath.Base(folder)) == found.Version {
			found.addSite(filepath.Join(folder, "site-packages"))
		}
	}
	return found, nil
}

// readVirtual reads a virtual environment. Its packages serve even if the installation under it is gone.
func readVirtual(top string) (Environment, error) {
	config := map[string]string{}
	for _, line := range linesOf(filepath.Join(top, configFile)) {
		key, value, _ := strings.Cut(line, "=")
		config[strings.ToLower(strings.TrimSpace(key))] = strings.TrimSpace(value)
	}
	found := Environment{Version: versionIn("python" + cmp.Or(config["version"], config["version_info"]))}
	for _, folder := range versionFolders(top) {
		found.Version = cmp.Or(found.Version, versionIn(filepath.Base(folder)))
		if versionIn(filepath.Base(folder)) == found.Version {
			found.addSite(filepath.Join(folder, "site-packages"))
		}
	}
	base, err := readBeside(filepath.Join(config["home"], "python"+found.Version.String()))
	if err != nil || !filepath.IsAbs(config["home"]) {
		return found, fmt.Errorf("%s: no Python %s is at its home, %q", filepath.Join(top, configFile), found.Version, config["home"])
	}
	found.Library = base.Library
	if strings.EqualFold(config["include-system-site-packages"], "true") {
		for _, folder := range base.Packages {
			found.addSite(folder)
		}
	}
	return found, nil
}

// versionFolders lists those such as lib/python3.12, by version.
func versionFolders(prefix string) (folders []string) {
	for _, lib := range []string{"lib", "lib64"} {
		entries, _ := os.ReadDir(filepath.Join(prefix, lib))
		for _, entry := range entries {
			if versionIn(entry.Name()) != (Version{}) {
				folders = append(folders, filepath.Join(prefix, lib, entry.Name()))
			}
		}
	}
	slices.SortStableFunc(folders, func(a, b string) int { return versionIn(filepath.Base(a)).Minor - versionIn(filepath.Base(b)).Minor })
	return folders
}

// versionIn reads a name that starts like python3.12.
func versionIn(name string) Version {
	version := Version{Major: 3}
	if _, err := fmt.Sscanf(name, "python3.%d", &version.Minor); err != nil {
		return Version{}
	}
	return version
}

// linesOf returns those of a file, without the space at their ends. One that cannot be read has none.
func linesOf(file string) (lines []string) {
	if !paths.IsFile(file) { // Reading a pipe might never end.
		return nil
	}
	data, _ := os.ReadFile(file)
	for line := range bytes.Lines(bytes.TrimPrefix(data, []byte("\ufeff"))) {
		lines = append(lines, strings.TrimRight(string(line), " \t\r\n"))
	}
	return lines
}

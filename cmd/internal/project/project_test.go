package project

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pinaka-go/frontend/paths"
)

// enter makes a new working folder with these files, each "name" or "name=text".
func enter(t *testing.T, files ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	write(t, files...)
}

func write(t *testing.T, files ...string) {
	t.Helper()
	for _, file := range files {
		name, text, _ := strings.Cut(file, "=")
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o700), os.WriteFile(name, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func git(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "git", args...).Output()
	if err != nil {
		t.Fatal("git", args, err)
	}
	return string(out)
}

func requireFiles(t *testing.T, f Finder, path string, want ...string) {
	t.Helper()
	var got []string
	for _, file := range f.Find([]string{path}) {
		got = append(got, file.Path)
	}
	if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
		t.Errorf("in %s: got %q, want %q", path, got, want)
	}
}

func excluding(patterns ...string) Finder {
	return Finder{Exclude: func(string) Exclusions { return Exclusions{Patterns: patterns} }}
}

func TestPatternsMeanWhatTheyDoToGit(t *testing.T) {
	enter(t, "a.py", "b.py", "ab.py", "a-.py", "a].py", "#c.py", "!d.py", "*.py", "é.py", "e /f.py", "1.py", "a+(b).py", "gen.py/in.py",
		"x/a.py", "x/gen.py", "x/y/a.py", "x/y/z/b.py", "y/x/a.py", "y/b.py", "xy/a.py")
	git(t, "init", "-q")
	for _, set := range []string{
		"a.py", "/a.py", "x/a.py", "x", "x/", "/x", "x/*", "x/**", "**/y", "x/**/a.py", "**/x/a.py", "x/**/", "x**", "x/***/b.py", "*/a.py",
		"gen.py/", "?.py\n!é.py", "[ab].py", "[!a].py\n!é.py", "[^a-b].py\n!é.py", "a[]].py", "a[x-].py", `a[\-].py`, "[[:digit:]].py", "[a.py", `a.py\`,
		"#c.py", `\#c.py`, `\!d.py`, `\*.py`, "a.py  ", `e\ `, "a+(b).py", "é.py", "x?a.py", "x[!a]a.py", "/", "a.py\r",
		"*.py\n!a.py", "x\n!x/a.py", "x/*\n!x/y", "x/**\n!x/y/a.py", "*\n!*/\n!b.py", "!a.py\na.py", "/*\n!/x\n/x/*\n!/x/gen.py",
	} {
		t.Run(set, func(t *testing.T) {
			write(t, ".gitignore="+set)
			want := strings.Split(git(t, "ls-files", "-z", "--others", "--exclude-standard", "*.py"), "\x00")
			want = want[:len(want)-1]
			requireFiles(t, Finder{}, ".", want...)
			t.Setenv("PATH", "")
			requireFiles(t, Finder{}, ".", want...)
			write(t, ".gitignore")
			requireFiles(t, excluding(strings.Split(set, "\n")...), ".", want...)
		})
	}
}

func TestGitSaysWhatIsIgnored(t *testing.T) {
	enter(t, ".gitignore=*_gen.py\nbuild/", "src/tracked_gen.py", "src/new_gen.py", "src/local.py", "src/gone.py", "src/fresh/a.py", "src/fresh/b_gen.py",
		"build/copy.py", "build/deep/er.py", "src/nested/.gitignore=own.py", "src/nested/own.py", "src/nested/its_gen.py")
	git(t, "init", "-q")
	git(t, "init", "-q", "src/nested")
	git(t, "add", "-f", "src/tracked_gen.py", "src/gone.py")
	write(t, ".git/info/exclude=local.py")
	if err := os.Remove("src/gone.py"); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GIT_DIR", paths.Absolute(".git")) // as in a hook
	for _, path := range []string{".", "src"} {
		requireFiles(t, Finder{}, path, "src/tracked_gen.py", "src/fresh/a.py", "src/nested/its_gen.py")
	}
	requireFiles(t, Finder{}, "build", "build/copy.py", "build/deep/er.py")
	requireFiles(t, Finder{}, "build/deep", "build/deep/er.py")
}

func TestARepositoryRunsNothing(t *testing.T) {
	enter(t, "a.py")
	git(t, "init", "-q")
	git(t, "add", "a.py")
	git(t, "config", "core.fsmonitor", "touch ran; false")
	requireFiles(t, Finder{}, ".", "a.py")
	if exists("ran") {
		t.Error("the monitor ran")
	}
	if git(t, "ls-files", "--others"); !exists("ran") {
		t.Error("plain git does not run the monitor either, so this test shows nothing")
	}
}

func TestAFolderOutsideAnyRepository(t *testing.T) {
	enter(t, ".gitignore=\ufeffout/\r\n", "a.py", "a.txt", "out/b.py", ".hidden/c.py", "env/pyvenv.cfg", "env/d.py", "lib/site-packages/e.py", "tests/f.py")
	requireFiles(t, Finder{}, ".", "a.py", "tests/f.py")
	requireFiles(t, excluding("./tests"), ".", "a.py")
	finder := excluding("tests")
	requireFiles(t, finder, "tests/f.py", "tests/f.py")
	finder.ForceExclude = true
	requireFiles(t, finder, "tests/f.py")
	t.Chdir("tests")
	requireFiles(t, excluding("/tests/f.py"), "..", "../a.py")
}

func TestTheNearestSettingsWithinTheRepository(t *testing.T) {
	enter(t, "pyproject.toml=[tool.pinaka]\nunroll = 1", "repo/.git/HEAD", "repo/a/pyproject.toml=[tool.pinaka]\nunroll = 2\npath = ['x', 'y']",
		"repo/a/b/pyproject.toml=[project]\nname = 'pinaka'", "repo/bad/pyproject.toml=[tool.pinaka]\nunroll =")
	for path, want := range map[string]string{"repo/a/b/c.py": "[{path [x y] true} {unroll [2] false}]", "repo/c.py": "", "repo/bad": "pyproject.toml:2:"} {
		var got string
		if settings, err := FindSettings(path); err != nil {
			got = err.Error()
		} else if settings != nil {
			got = fmt.Sprint(settings.Values)
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}

func TestEachEntryPointIsInOneShard(t *testing.T) {
	for n := range 50 {
		owners := 0
		for _, text := range []string{"0/3", "1/3", "2/3"} {
			var shard Shard
			if err := shard.Set(text); err != nil {
				t.Fatal(err)
			}
			if shard.Owns("./a.py", fmt.Sprint("f", n)) {
				owners++
			}
		}
		if owners != 1 {
			t.Errorf("f%d is in %d shards", n, owners)
		}
	}
}

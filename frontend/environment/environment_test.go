package environment_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"pinaka-go/frontend/environment"
)

// lay writes files into a new folder, for which TOP stands in their text. Each can be run.
func lay(t *testing.T, files map[string]string) string {
	t.Helper()
	top, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", top)
	t.Setenv("VIRTUAL_ENV", "")
	t.Setenv("PATH", filepath.Join(top, "base/bin"))
	files["base/bin/python3"], files["base/lib/python3.12/os.py"] = "", ""
	for name, text := range files {
		path := filepath.Join(top, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(strings.ReplaceAll(text, "TOP", top)), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	return top
}

func TestAVirtualEnvironmentIsRead(t *testing.T) {
	const site = "project/.venv/lib/python3.12/site-packages"
	top := lay(t, map[string]string{
		"project/.venv/pyvenv.cfg":               "\ufeffhome = TOP/base/bin\r\nversion_info = 3.12.4\r\n",
		site + "/a.pth":                          "# TOP/base\r\nTOP/project/src\r\nbeside\nmissing\nimport os; os.abort()\n",
		site + "/b.pth":                          "import __editable___b_finder; __editable___b_finder.install()",
		site + "/__editable___b_finder.py":       "MAPPING: dict[str, str] = {'shop': 'TOP/elsewhere/shop'}\n",
		site + "/beside/x.py":                    "",
		"project/src/y.py":                       "",
		"base/lib/python3.12/site-packages/z.py": "",
	})
	found, err := environment.Choice{Project: filepath.Join(top, "project")}.Open()
	want := environment.Environment{
		Version: environment.Version{Major: 3, Minor: 12}, Library: top + "/base/lib/python3.12",
		Packages: []string{top + "/" + site, top + "/project/src", top + "/" + site + "/beside"},
		Editable: map[string]string{"shop": top + "/elsewhere/shop"},
	}
	if err != nil || !reflect.DeepEqual(*found, want) {
		t.Errorf("got %+v, %v; want %+v", found, err, want)
	}
}

func TestOrderOfChoice(t *testing.T) {
	top := lay(t, map[string]string{"project/.venv/pyvenv.cfg": "", "active/pyvenv.cfg": ""})
	expect := func(choice environment.Choice, want string) {
		t.Helper()
		if got := choice.Path(); got != filepath.Join(top, want) {
			t.Errorf("%+v means %s, want %s", choice, got, want)
		}
	}
	expect(environment.Choice{}, "base/bin/python3")
	own := environment.Choice{Project: top + "/project"}
	expect(own, "project/.venv")
	if program, _ := own.Interpreter(); program != top+"/base/bin/python3" {
		t.Errorf("code would be run on %s", program)
	}
	t.Setenv("VIRTUAL_ENV", top+"/active")
	expect(own, "active")
	expect(environment.Choice{Python: top + "/base", Project: own.Project}, "base")
}

func TestOnlyALauncherOutsideTheProjectIsStarted(t *testing.T) {
	top := lay(t, map[string]string{"tools/python3": "#!/bin/sh\n: > TOP/started\nprintf TOP/base/bin/python3\n"})
	t.Setenv("PATH", top+"/tools")
	found, err := environment.Choice{Project: top}.Open()
	if _, missing := os.Stat(top + "/started"); err == nil || found.Library != "" || missing == nil {
		t.Errorf("within the project: got %+v, %v; started: %v", found, err, missing == nil)
	}
	if found, err = (environment.Choice{Project: top + "/project"}).Open(); err != nil || found.Library != top+"/base/lib/python3.12" {
		t.Errorf("outside the project: got %+v, %v", found, err)
	}
}

func TestAWrongChoiceIsExplained(t *testing.T) {
	top := lay(t, map[string]string{"moved/pyvenv.cfg": "home = /nowhere\nversion = 3.12.1\n", "plain/x": ""})
	for path, want := range map[string]string{"moved": "no Python 3.12 is at its home", "plain": "has no pyvenv.cfg", "absent": "no such file"} {
		if err := (environment.Choice{Python: filepath.Join(top, path)}).Check(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", path, err, want)
		}
	}
}

package main

import (
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// inBrowser opens a page with testdata/drive_page.js added, and returns what that reports.
func inBrowser(t *testing.T, page, scenario string) string {
	t.Helper()
	driver, err := os.ReadFile("testdata/drive_page.js")
	if err != nil {
		t.Fatal(err)
	}
	file := written(t, "tree.html", strings.Replace(page, "</body>", "<script>"+string(driver)+"drive("+scenario+");</script></body>", 1))
	args := []string{
		"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(), "--window-size=1200,800", "--dump-dom",
	}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if browser, err := exec.LookPath(name); err == nil {
			dom := piped(t, "", browser, append(args, "file://"+file)...)
			if report := regexp.MustCompile(`<body data-report="([^"]*)"`).FindStringSubmatch(dom); report != nil {
				return report[1]
			}
			t.Fatalf("the page's script did not run:\n%.2000s", dom)
		}
	}
	t.Fatal("there is no Chromium in PATH")
	return ""
}

func TestPageInChromium(t *testing.T) {
	t.Parallel()
	large := written(t, "large.py", `def f(a: int, b: int, c: int, d: int, e: int, g: int, h: int, i: int, j: int, k: int):
    n = 0
    for v in (a, b, c, d, e, g, h, i, j, k):
        if v > 0:
            n += 1
    return 1 // n
`)
	refusing := written(t, "refusing.py", "def f(n: int):\n    if n < 0:\n        raise ValueError\n    return 1 // n\n")
	for scenario, file := range map[string]string{"largeTree": large, "refusal": refusing, "hostileText": hostileFile(t)} {
		if report := inBrowser(t, printed(t, succeeds, "tree", "--format", "html", "--max-nodes", "9000", file), scenario); report != "passed" {
			t.Errorf("%s: %s", scenario, report)
		}
	}
}

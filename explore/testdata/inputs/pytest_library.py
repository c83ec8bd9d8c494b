import os
import sys
import warnings

import pytest


@pytest.mark.parametrize("a, b", [(1, 2), pytest.param(2, 1, marks=pytest.mark.xfail), pytest.param(0, 0, marks=pytest.mark.skip)])
@pytest.mark.parametrize("scale", range(1, 4))
def test_rows(a, b, scale):  # verified # what the test skips is left out
    assert a * scale < b * scale


@pytest.mark.parametrize(("text", "size"), [("", 0), ("ab", 3)], ids=["empty", "wrong"])
def test_bad_row(text, size):  # failed: test_bad_row(text='ab', size=3)
    assert len(text) == size


def test_raises():  # verified
    with pytest.raises(LookupError, match="^'k'$") as caught:
        raise KeyError("k")
    assert caught.type is KeyError and caught.value.args == ("k",)
    pytest.raises(ValueError, int, "x")


def test_does_not_raise():  # failed
    with pytest.raises(ValueError):
        int("1")


def test_raises_another():  # failed
    with pytest.raises(ValueError):
        raise KeyError


def test_other_message():  # failed
    with pytest.raises(ValueError, match="high"):
        raise ValueError("too low")


def test_approx():  # verified
    assert 0.1 + 0.2 == pytest.approx(0.3) and [1.0, 2.1] == pytest.approx((1, 2), abs=0.2)
    assert {"a": 1e-13} == pytest.approx({"a": 0}) and 1.1 != pytest.approx(1) and None != pytest.approx(0)
    assert 1e6 + 1 != pytest.approx(1e6, abs=0.5) and 1e6 + 1 == pytest.approx(1e6, rel=1e-5, abs=0.5)


def test_fail():  # failed
    try:
        pytest.fail("no")
    except Exception:
        pass


@pytest.mark.skipif(sys.version_info >= (3, 0), reason="old")
def test_skipped():  # unknown: the test is skipped
    assert False


@pytest.mark.skipif(False, reason="never")
def test_not_skipped():  # failed
    assert False


@pytest.mark.xfail(raises=KeyError)
def test_fails_otherwise():  # failed
    assert False


@pytest.mark.xfail(strict=True)
def test_passes_unexpectedly():  # failed
    pass


def test_importorskip():  # verified
    assert pytest.importorskip("math").floor(1.5) == 1


def test_warns():  # verified
    with pytest.warns(UserWarning, match="old") as record:
        warnings.warn("too old")
    assert len(record) == 1


def test_does_not_warn():  # failed
    with pytest.warns(UserWarning):
        warnings.warn("too old", DeprecationWarning)


@pytest.fixture
def log():  # verified
    return []


@pytest.fixture
def opened(log):  # verified
    log.append("open")
    yield log
    assert log[-1] != "leak"


@pytest.fixture(params=[1, 2], name="size")
def make_size(request):  # verified
    return request.param


def test_one_instance(opened, log):  # verified
    assert opened is log and log == ["open"]


def test_teardown(opened):  # failed: test_teardown(opened=...)
    opened.append("leak")


def test_params(size):  # failed
    assert size == 1


@pytest.mark.parametrize("size", [5], indirect=True)
def test_indirect(size):  # verified
    assert size == 5


@pytest.mark.parametrize("log", [["given"]])
def test_mark_overrides(opened):  # verified
    assert opened == ["given", "open"]


def test_of_a_plugin(mocker):  # unknown: the fixture mocker
    pass


def test_monkeypatch(monkeypatch):  # verified
    monkeypatch.setenv("MODE", "fast")
    assert os.environ["MODE"] == "fast"


def test_capsys(capsys):  # verified
    print("hello")
    assert capsys.readouterr().out == "hello\n"


def test_data_file():  # unknown: may rely on
    with open("expected.txt") as file:
        assert file.read() == "42"


class BaseTests:
    def test_inherited(self):  # failed: TestSecond().test_inherited()
        assert self.size == 1


class TestFirst(BaseTests):
    def setup_method(self):
        self.size = 1

    @pytest.fixture
    def log(self, log):
        return [*log, "inner"]

    def test_override(self, opened):  # verified
        assert opened == ["inner", "open"]


class TestSecond(BaseTests):
    @pytest.fixture(autouse=True)
    def prepare(self):
        self.size = 2


@pytest.mark.parametrize("n", [1, 2])
class TestMarked:
    def test_positive(self, n):  # verified
        assert n > 0


class TestScopes:
    @pytest.fixture(scope="class", autouse=True)
    def on_another_instance(self):
        self.ready = True

    def test_unset(self):  # failed
        assert self.ready


class TestStatic:
    @staticmethod
    @pytest.fixture
    def constant():  # unknown: a static method
        return 1

    def test_constant(self, constant):  # unknown: a static method
        assert constant == 1


@pytest.fixture
def optional(request):  # unknown: request.param
    return getattr(request, "param", 0)


def test_without_param(optional):  # verified
    assert optional == 0


@pytest.mark.xfail
def test_teardown_may_fail(opened):  # verified
    opened.append("leak")


def test_deleted():  # unknown: no plain function
    assert False


test_deleted = None


@pytest.mark.parametrize("seen", [[]])
@pytest.mark.parametrize("n", [1, 2])
def test_changes_a_shared_row(seen, n):  # unknown
    seen.append(n)
    assert len(seen) == 1


@pytest.mark.parametrize("seen", [[], []])
def test_changes_its_own_row(seen):  # verified
    seen.append(1)
    assert len(seen) == 1


@pytest.fixture(scope="module")
def ledger():
    return {"entries": [], "rate": 0.5, "tags": {"a"}}


@pytest.mark.parametrize("n", [1, 2])
def test_changes_a_shared_fixture(ledger, n):  # unknown
    ledger["entries"].append(n)
    assert len(ledger["entries"]) == 1


@pytest.mark.parametrize("n", [1, 2])
def test_reads_a_shared_fixture(ledger, n):  # verified
    assert n not in ledger["entries"]

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
import uuid


def unused_clock(n: int):  # verified
    for _ in range(n):
        time.time()


def sleep_takes_time():  # verified
    started = time.monotonic()
    time.sleep(1)
    assert time.monotonic() - started >= 1


def wall_clock_may_fall():  # failed: wall_clock_may_fall()
    assert time.time() <= time.time()


def environment_is_consistent(name: str):  # verified
    if name in os.environ:
        return os.environ[name]
    os.environ["MODE"] = "test"
    assert os.getenv("MODE") == "test"


def environment_in_a_loop(names: list[str]):  # verified
    return sum(1 for name in names if os.getenv(name))


def variable_may_be_unset():  # failed: variable_may_be_unset()
    return os.getenv("HOME").strip()


def reads_what_it_wrote(path: str, text: str):  # verified
    with open(path, "w", newline="") as file:
        file.write(text)
    with open(path, newline="") as file:
        assert file.read() == text


def lines_are_translated(text: str):  # failed: text='\r'
    with open("a", "w") as file:
        file.write(text)
    with open("a") as file:
        assert file.read() == text


def no_line_is_empty(path: str):  # verified
    with open(path) as file:
        for line in file:
            assert line[0] != "\r"


def handlers_run():  # failed: handlers_run()
    try:
        open("a").close()
    except FileNotFoundError:
        return
    except OSError as error:
        assert error.errno != 24


def unflushed_file():  # unknown: has not been flushed
    file = open("a", "w")
    file.write("x")
    assert open("a").read() == "x"


def own_folder():  # verified
    with tempfile.TemporaryDirectory() as folder:
        assert os.listdir(folder) == []
        with open(folder + "/a", "w") as file:
            file.write("hi")
        shutil.copyfile(folder + "/a", folder + "/b")
        assert os.stat(folder + "/b").st_size == 2


def folders_on_the_way():  # verified
    folder = tempfile.mkdtemp()
    os.makedirs(folder + "/a/b")
    assert os.listdir(folder) == ["a"] and os.listdir(folder + "/a") == ["b"]


def writing_keeps_permissions():  # verified
    os.chmod("a", 0o600)
    open("a", "w").close()
    status = os.stat("a")
    assert status.st_mode == 0o100600 and status.st_mtime > 0


def reads_its_own_line_ends():  # unknown: whose lines are translated
    with open("a", "w+") as file:
        file.write("\r\n")
        file.seek(0)
        assert file.read() == "\n"


def a_command_may_change_files():  # failed: a_command_may_change_files()
    open("a", "w").close()
    subprocess.run(["make"], check=True)
    assert open("a").read() == ""


def peer_may_close():  # failed: peer_may_close()
    with socket.create_connection(("localhost", 80)) as peer:
        return peer.recv(4)[0]


def receives_all():  # verified
    peer, data = socket.create_connection(("localhost", 80)), b""
    while part := peer.recv(4):
        data += part
    return data


def tokens():  # verified
    first, second = uuid.uuid4(), uuid.uuid4()
    assert first != second and first.version == 4 and len(str(first)) == 36
    assert len(secrets.token_urlsafe(16)) == 22 and secrets.token_hex(2).isalnum()


def errors_break_no_contract(path: str):  # verified
    """raises: KeyError"""
    os.remove(path)


def comes_during_a_sleep():  # failed: comes_during_a_sleep()
    if not os.path.exists("done"):
        time.sleep(1)
        assert not os.path.exists("done")


def may_be_a_link():  # unknown: a symbolic link
    assert not os.path.islink("data")


def two_spellings():  # verified
    with open("out/count", "w") as file:
        file.write("1")
    with open(".//out/../out//count") as file:
        return int(file.read())


def relative_and_absolute():  # unknown: AssertionError
    open("count", "w").close()
    assert os.path.exists(os.path.join(os.getcwd(), "count"))


def status_of_a_link():  # unknown: a symbolic link
    assert os.lstat("data").st_mode & 0o170000 != 0o120000


def symbolic_spellings(first: str, second: str):  # unknown: AssertionError
    if first != second:
        open(first, "w").close()
        os.remove(second)
        assert os.path.exists(first)


def writes_a_surrogate():  # failed: writes_a_surrogate()
    with open("a", "w") as file:
        try:
            file.write("\ud800")
        except UnicodeEncodeError:
            assert False


def days_differ_in_length():  # unknown: AssertionError
    assert time.localtime(1711800000).tm_hour == time.localtime(1711800000 + 86400).tm_hour


def may_be_summer():  # unknown: AssertionError
    assert not time.localtime(1720000000).tm_isdst


def local_time_and_back():  # verified
    assert time.mktime(time.localtime(1720000000)) == 1720000000

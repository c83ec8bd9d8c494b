import os
import time


def _flag(name):
    return os.getenv(name, "") == "1"


HERE = os.path.dirname(__file__)
STARTED = time.monotonic()
DEBUG = _flag("DEBUG")
PAGE: int = int(os.environ.get("PAGE", "20"))
LABEL = f"{PAGE} rows" if DEBUG else "rows"
HOSTS = [os.getenv("HOST")]
HOSTS.clear()
FALLBACK = "5"
RETRIES = int(os.getenv("RETRIES", FALLBACK))
FALLBACK = "x"
os.environ["MODE"] = "test"
os.environ.setdefault("ZONE", "here")
os.makedirs("uploads", exist_ok=True)


class Settings:
    TOKEN = os.environ.get("TOKEN")


def uptime():  # verified
    assert time.monotonic() >= STARTED


def pages(rows: int):  # failed: pages(
    return rows // PAGE


def agrees_with_the_environment():  # verified
    assert DEBUG == (os.getenv("DEBUG") == "1") and LABEL.endswith("rows")


def attribute_of_a_class():  # failed: attribute_of_a_class()
    return len(Settings.TOKEN)


def sees_what_the_import_set():  # unknown: changed by changed_since_the_import
    assert os.environ["MODE"] == "test"
    return os.environ["ZONE"]


def reads_its_data():  # failed: reads_its_data()
    with open(os.path.join(HERE, "words.txt")) as file:
        return file.readline()[0]


def folder_is_there():  # verified
    assert os.path.isdir("uploads")


def mutable_value():  # unknown: a program may change
    assert HOSTS


def operand_has_changed():  # unknown: RETRIES
    assert RETRIES != 5


def changed_since_the_import():  # unknown: both changed and read
    os.environ["PAGE"] = "1"
    assert PAGE == 1

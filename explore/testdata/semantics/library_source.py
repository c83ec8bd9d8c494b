"""Standard modules that run from CPython's own source."""

import argparse
import calendar
import email.utils
import fnmatch
import gettext
import html
import http
import ipaddress
import keyword
import shlex
import statistics
import string
import textwrap
import urllib.parse
from collections import UserDict, UserList, UserString
from pathlib import PurePosixPath


def split_url(url: str):
    """
    only
    searched
    try: "http://me@host:80/a?b=1#c"
    try: "//[::1"
    """
    parts = urllib.parse.urlsplit(url)
    return tuple(parts), parts.hostname, parts.port


def quote_url():
    return urllib.parse.quote("a b/é"), urllib.parse.urljoin("http://h/a/b", "../c"), urllib.parse.parse_qs("a=1&a=%32")


def join_path(name: str):
    """
    only
    searched
    try: "/a"
    try: "b.tar.gz"
    """
    path = PurePosixPath("/shelf") / name
    return str(path), path.suffix, path.parts, path.is_relative_to("/shelf")


def split_command(command: str):
    """
    only
    searched
    try: "a 'b c'"
    try: "'a"
    """
    return shlex.split(command), shlex.quote(command)


def wrap_text(width: int):
    """
    only
    try: 0
    try: 5
    """
    return textwrap.wrap("one two-three four", width), textwrap.dedent("  a\n   b")


def address(number: int):
    """
    only
    searched
    try: -1
    try: 167772161
    """
    found = ipaddress.IPv4Address(number)
    return str(found), found.is_private, found in ipaddress.ip_network("10.0.0.0/8")


def arguments():
    parser = argparse.ArgumentParser(prog="p", add_help=False)
    parser.add_argument("--size", type=int, default=1)
    parser.add_argument("name")
    parsed = parser.parse_args(["--size", "3", "x"])
    return parsed.size, parsed.name


def small_modules():
    return (
        fnmatch.fnmatchcase("a.log", "*.log"),
        html.escape("<a>"),
        http.HTTPStatus(404).phrase,
        keyword.iskeyword("if"),
        gettext.ngettext("one", "many", 2),
        gettext.NullTranslations().gettext("text"),
        email.utils.parseaddr("Ann <ann@example.org>"),
    )


def template(text: str):
    """
    only
    searched
    try: "$a and ${a}"
    try: "$b"
    """
    return string.Template(text).substitute(a=1)


def formatter(text: str):
    """
    only
    searched
    try: "{{{0[0]!r:>3}}} {a.real}"
    try: "}"
    try: "{0[}"
    try: "{a.}"
    """
    return list(string.Formatter().parse(text)), string.Formatter().format(text, [1], a=2)


def rest_of_models():
    try:
        statistics.quantiles([])
    except statistics.StatisticsError:
        return statistics.quantiles([1, 2, 3, 4]), calendar.monthcalendar(2024, 2), calendar.Month(2).name


def user_containers(n: int):
    """
    only
    try: 3
    """
    mapping, items = UserDict(a=n), UserList([n, 1])
    mapping["b"] = 2
    items.sort()
    return mapping.popitem(), dict(mapping), list(items + [0]), str(UserString("ab").upper())

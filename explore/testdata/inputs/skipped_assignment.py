import socket

NAME = socket.gethostname()


def misspelt():  # failed: misspelt()
    return NAEM

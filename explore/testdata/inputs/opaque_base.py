import unittest

LOG = []


class Node:
    size = 1


class Patched:
    size = 1


class NodeTest(unittest.TestCase):
    def test_size(self):  # unknown: does not define it, as the statement at line 14 is skipped: the module unittest is not modelled
        node = Node()
        node.size = 2
        LOG.append(node.size)


@unittest.skip("slow")
class Patching(unittest.TestCase):
    Patched.size = 2

    @unittest.skip("slow")
    def test_nothing(self):  # unknown: the statement at line 22 is skipped
        pass


@unittest.skip("slow")
def decorated():  # unknown: the statement at line 31 is skipped
    pass


def class_used_by_a_method():  # verified
    assert Node().size == 1


def list_used_by_a_method():  # unknown: may have changed this object
    assert not LOG


def class_patched_by_the_body():  # unknown: may have changed this object
    assert Patched().size == 1

import mmap

LOG = []


class Node:
    size = 1


class Patched:
    size = 1


class NodeMap(mmap.mmap):
    def test_size(self):  # unknown: does not define it, as the statement at line 14 is skipped
        node = Node()
        node.size = 2
        LOG.append(node.size)


@mmap.mmap("slow")
class Patching(mmap.mmap):
    Patched.size = 2

    @mmap.mmap("slow")
    def test_nothing(self):  # unknown: the statement at line 22 is skipped
        pass


@mmap.mmap("slow")
def decorated():  # unknown: the statement at line 31 is skipped
    pass


def class_used_by_a_method():  # verified
    assert Node().size == 1


def list_used_by_a_method():  # unknown: may have changed this object
    assert not LOG


def class_patched_by_the_body():  # unknown: the attribute size
    assert Patched().size == 1

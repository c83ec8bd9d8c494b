import unittest


class Sums(unittest.TestCase):
    def test_right(self):  # verified
        self.assertEqual(1 + 1, 2)

    def test_wrong(self):  # failed: Sums('test_wrong').test_wrong()
        self.assertEqual(1 + 1, 3)

    def test_lists(self):  # failed
        self.assertEqual([1], [2])

    def test_raises(self):  # verified
        with self.assertRaisesRegex(KeyError, "k") as caught:
            raise KeyError("k")
        self.assertEqual(caught.exception.args, ("k",))
        self.assertRaises(ValueError, int, "x")

    def test_does_not_raise(self):  # failed
        self.assertRaises(ValueError, int, "1")

    def test_skips(self):  # unknown: skipping a test
        self.skipTest("slow")

    @unittest.expectedFailure
    def test_known(self):  # verified # the test is expected to fail, so its failure is none
        self.assertEqual(1 + 1, 3)


class Prepared(unittest.TestCase):
    def setUp(self):  # verified
        self.size = 1

    def test_size(self):  # verified
        self.assertEqual(self.size, 1)

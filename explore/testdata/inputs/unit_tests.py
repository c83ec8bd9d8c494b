import unittest


class Sums(unittest.TestCase):
    def test_right(self):  # verified
        self.assertEqual(1 + 1, 2)

    def test_wrong(self):  # failed: Sums.test_wrong(
        self.assertEqual(1 + 1, 3)

    def test_skips(self):  # unknown: skipping a test
        self.skipTest("slow")

    @unittest.expectedFailure
    def test_known(self):  # unknown: marked @unittest.expectedFailure
        self.assertEqual(1 + 1, 3)


class Prepared(unittest.TestCase):
    def setUp(self):  # verified
        self.size = 1

    def test_size(self):  # unknown: setUp
        self.assertEqual(self.size, 1)

def share(total, parts=1):  # failed: share(total=0, parts=None)
    return total // parts


def first(names):  # verified
    return names[0].upper() if names else ""


class Meter:
    def __init__(self, unit):
        self.unit = unit

    def initial(self):  # failed: Meter('')
        return self.unit[0]

# function: four
# expect: verified
# about: four threads that each add three times under one lock
import threading
def four(a: int) -> None:
    guard = threading.Lock()
    total = [0]
    def add() -> None:
        for _ in range(3):
            with guard:
                total[0] += a
    workers = [threading.Thread(target=add) for _ in range(4)]
    for w in workers:
        w.start()
    for w in workers:
        w.join()
    assert total[0] == 12 * a
